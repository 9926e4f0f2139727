-- AlterTable
ALTER TABLE "turns" ADD COLUMN     "keyId" TEXT;
