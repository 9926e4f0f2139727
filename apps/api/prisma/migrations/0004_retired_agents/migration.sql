-- DropIndex
DROP INDEX "agents_name_key";

-- AlterTable
ALTER TABLE "agents" ADD COLUMN     "retired" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE UNIQUE INDEX "agents_one_for_each_name" ON "agents"("name") WHERE (NOT retired);
