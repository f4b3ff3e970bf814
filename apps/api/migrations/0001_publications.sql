-- A withdrawn scenario keeps this row, so that its address answers 410 and is never given out again.
CREATE TABLE scenarios (
  id TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL,
  withdrawn_at TEXT
) STRICT;

CREATE TABLE revisions (
  scenario_id TEXT NOT NULL REFERENCES scenarios (id) ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  published_at TEXT NOT NULL,
  engine TEXT NOT NULL,
  -- The playback document (scenario and both rulings) as gzipped JSON. It names its own format.
  playback BLOB NOT NULL,
  PRIMARY KEY (scenario_id, revision)
) STRICT;
