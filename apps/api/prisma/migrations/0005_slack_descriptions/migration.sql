-- CreateTable
CREATE TABLE "slack_descriptions" (
    "channel" TEXT NOT NULL,
    "kind" "ChannelKind" NOT NULL,
    "describedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "slack_descriptions_pkey" PRIMARY KEY ("channel")
);
