-- AlterTable
ALTER TABLE "slack_threads" ADD COLUMN     "memberIds" TEXT[] DEFAULT ARRAY[]::TEXT[];
