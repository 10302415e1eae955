-- Written by `runstore-gen migration`. Run it in one transaction.
-- Do not change it once a database has had it.

-- runstore: table generation_artifacts

CREATE TABLE IF NOT EXISTS "generation_artifacts" (
  "artifact_id" text NOT NULL PRIMARY KEY,
  "run_id" text NOT NULL,
  "thread_id" text NOT NULL,
  "blob_key" text,
  "name" text NOT NULL,
  "mime_type" text NOT NULL,
  "size" integer NOT NULL CONSTRAINT "size_check" CHECK ("size" BETWEEN -9007199254740991 AND 9007199254740991),
  "source_url" text,
  "created_at" integer NOT NULL CONSTRAINT "created_at_check" CHECK ("created_at" BETWEEN -9007199254740991 AND 9007199254740991)
);

CREATE INDEX IF NOT EXISTS "generation_artifacts_run_created" ON "generation_artifacts" ("run_id", "created_at");

CREATE INDEX IF NOT EXISTS "generation_artifacts_thread_created" ON "generation_artifacts" ("thread_id", "created_at");

-- runstore: table generation_runs

CREATE TABLE IF NOT EXISTS "generation_runs" (
  "run_id" text NOT NULL PRIMARY KEY,
  "thread_id" text NOT NULL,
  "activity" text NOT NULL,
  "provider" text NOT NULL,
  "model" text NOT NULL,
  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN ('running', 'interrupted', 'completed', 'failed', 'aborted')),
  "started_at" integer NOT NULL CONSTRAINT "started_at_check" CHECK ("started_at" BETWEEN -9007199254740991 AND 9007199254740991),
  "finished_at" integer CONSTRAINT "finished_at_check" CHECK ("finished_at" BETWEEN -9007199254740991 AND 9007199254740991),
  "error_json" text,
  "result_json" text,
  "artifacts_json" text,
  "usage_json" text
);

CREATE INDEX IF NOT EXISTS "generation_runs_thread_started" ON "generation_runs" ("thread_id", "started_at");

-- runstore: table chat_interrupts

CREATE TABLE IF NOT EXISTS "chat_interrupts" (
  "interrupt_id" text NOT NULL PRIMARY KEY,
  "run_id" text NOT NULL,
  "thread_id" text NOT NULL,
  "status" text NOT NULL CONSTRAINT "status_check" CHECK ("status" IN ('pending', 'resolved', 'cancelled')),
  "requested_at" integer NOT NULL CONSTRAINT "requested_at_check" CHECK ("requested_at" BETWEEN -9007199254740991 AND 9007199254740991),
  "resolved_at" integer CONSTRAINT "resolved_at_check" CHECK ("resolved_at" BETWEEN -9007199254740991 AND 9007199254740991),
  "payload_json" text NOT NULL,
  "response_json" text
);

CREATE INDEX IF NOT EXISTS "chat_interrupts_thread_requested" ON "chat_interrupts" ("thread_id", "requested_at");

CREATE INDEX IF NOT EXISTS "chat_interrupts_run_requested" ON "chat_interrupts" ("run_id", "requested_at");

-- runstore: table chat_locks

CREATE TABLE IF NOT EXISTS "chat_locks" (
  "key" text NOT NULL PRIMARY KEY,
  "owner" text NOT NULL,
  "expires_at" integer NOT NULL CONSTRAINT "expires_at_check" CHECK ("expires_at" BETWEEN -9007199254740991 AND 9007199254740991)
);

-- runstore: table chat_metadata

CREATE TABLE IF NOT EXISTS "chat_metadata" (
  "namespace" text NOT NULL,
  "key" text NOT NULL,
  "value_json" text NOT NULL,
  "write_id" text,
  PRIMARY KEY ("namespace", "key")
);

-- runstore: table chat_streams

CREATE TABLE IF NOT EXISTS "chat_streams" (
  "run_id" text NOT NULL,
  "batch" integer NOT NULL CONSTRAINT "batch_check" CHECK ("batch" BETWEEN 1 AND 9007199254740991),
  "chunks" text NOT NULL,
  "closed" integer NOT NULL CONSTRAINT "closed_check" CHECK ("closed" IN (0, 1)),
  "appended_at" integer NOT NULL CONSTRAINT "appended_at_check" CHECK ("appended_at" BETWEEN -9007199254740991 AND 9007199254740991),
  PRIMARY KEY ("run_id", "batch")
);

-- runstore: table chat_activities

CREATE TABLE IF NOT EXISTS "chat_activities" (
  "thread_id" text NOT NULL PRIMARY KEY,
  "activities_json" text NOT NULL,
  "updated_at" integer NOT NULL CONSTRAINT "updated_at_check" CHECK ("updated_at" BETWEEN -9007199254740991 AND 9007199254740991)
);

-- runstore: table chat_threads

CREATE TABLE IF NOT EXISTS "chat_threads" (
  "thread_id" text NOT NULL PRIMARY KEY,
  "messages_json" text NOT NULL,
  "updated_at" integer NOT NULL CONSTRAINT "updated_at_check" CHECK ("updated_at" BETWEEN -9007199254740991 AND 9007199254740991)
);

-- runstore: table chat_runs

-- Data steps. Yours go here: old and new columns both exist.

CREATE INDEX IF NOT EXISTS "chat_runs_thread_running" ON "chat_runs" ("thread_id", "started_at") WHERE "status" = 'running';

-- runstore: begin record
-- When another tool runs this file, this tells `open` and `migrate`.
CREATE TABLE IF NOT EXISTS "runstore_migrations" ( "table_name" text NOT NULL, "name" text NOT NULL, "checksum" text NOT NULL, PRIMARY KEY ("table_name", "name") );
INSERT INTO runstore_migrations SELECT 'chat_runs', '0002_add_chat_stores', '' WHERE TRUE ON CONFLICT DO NOTHING;
-- runstore: end
