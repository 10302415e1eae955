-- Generated from run_record.schema.json by `runstore-gen generate`. Do not edit.

CREATE TABLE IF NOT EXISTS "chat_runs" (
  "run_id" text NOT NULL PRIMARY KEY,
  "thread_id" text NOT NULL,
  "parent_run_id" text,
  "subagent_run_id" text,
  "name" text,
  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')),
  "started_at" bigint NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),
  "finished_at" bigint CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),
  "error" text,
  "error_code" text,
  "usage_json" json,
  "sandbox_key" text,
  "detached_since" bigint CONSTRAINT "detached_since_check" CHECK ("detached_since" BETWEEN -9007199254740991 AND 9007199254740991),
  "cancel_requested" boolean,
  "driver_epoch" bigint CONSTRAINT "driver_epoch_check" CHECK ("driver_epoch" BETWEEN -9007199254740991 AND 9007199254740991),
  "kind" text CONSTRAINT "kind_check" CHECK ("kind" IN ('chat', 'agent', 'activity', 'command', 'compact')),
  "activity" text,
  "agent" text,
  "result_json" json,
  "artifacts_json" json,
  "principal_json" json,
  "lease_owner" text,
  "lease_expires_at" bigint CONSTRAINT "lease_expires_at_check" CHECK ("lease_expires_at" BETWEEN -9007199254740991 AND 9007199254740991),
  "checkpoint_json" json
);

CREATE INDEX IF NOT EXISTS "chat_runs_thread_started" ON "chat_runs" ("thread_id", "started_at");

CREATE INDEX IF NOT EXISTS "chat_runs_status_detached" ON "chat_runs" ("status", "detached_since");

CREATE INDEX IF NOT EXISTS "chat_runs_parent_started" ON "chat_runs" ("parent_run_id", "started_at");

CREATE INDEX IF NOT EXISTS "chat_runs_status_lease" ON "chat_runs" ("status", "lease_expires_at");

CREATE INDEX IF NOT EXISTS "chat_runs_status_finished" ON "chat_runs" ("status", "finished_at");

DO $x$ BEGIN IF EXISTS (SELECT FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)) THEN EXECUTE $$ALTER TABLE "chat_runs" ALTER "usage_json" SET COMPRESSION lz4, ALTER "result_json" SET COMPRESSION lz4, ALTER "artifacts_json" SET COMPRESSION lz4, ALTER "principal_json" SET COMPRESSION lz4, ALTER "checkpoint_json" SET COMPRESSION lz4$$; END IF; END $x$;

CREATE TABLE IF NOT EXISTS "runstore_migrations" (
  "table_name" text NOT NULL,
  "name" text NOT NULL,
  "checksum" text NOT NULL,
  PRIMARY KEY ("table_name", "name")
);
