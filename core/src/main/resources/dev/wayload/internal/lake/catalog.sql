-- Every version of a recipe that has been run, as it was written.
CREATE TABLE recipe (version INTEGER PRIMARY KEY, name TEXT NOT NULL, yaml TEXT NOT NULL) STRICT;

-- The values that were given with --set.
CREATE TABLE setting (
    recipe_version INTEGER NOT NULL REFERENCES recipe,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (recipe_version, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE input (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- the value of _input in its rows
    recipe_version INTEGER NOT NULL REFERENCES recipe,
    name TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    loaded_at INTEGER NOT NULL -- epoch seconds
) STRICT;

CREATE TABLE input_members (
    input_id INTEGER PRIMARY KEY REFERENCES input ON DELETE CASCADE,
    anchors BLOB NOT NULL, -- big-endian 64-bit digests that another delivery of it would share
    names BLOB NOT NULL -- zstd frames of names, each ending in a zero byte
) STRICT;

CREATE TABLE input_count (
    input_id INTEGER NOT NULL REFERENCES input ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    loaded INTEGER NOT NULL,
    filtered INTEGER NOT NULL,
    duplicate INTEGER NOT NULL,
    rejected INTEGER NOT NULL,
    PRIMARY KEY (input_id, table_name)
) STRICT;

-- Where an input has been seen, with a digest of the sizes and times that it had there.
CREATE TABLE sighting (
    recipe TEXT NOT NULL,
    location TEXT NOT NULL,
    stamp INTEGER NOT NULL,
    input_id INTEGER NOT NULL REFERENCES input ON DELETE CASCADE,
    superseded INTEGER NOT NULL,
    PRIMARY KEY (recipe, location)
) STRICT, WITHOUT ROWID;

CREATE INDEX sighting_by_input ON sighting (input_id);

CREATE TABLE file (
    path TEXT PRIMARY KEY, -- relative to the lake
    table_name TEXT NOT NULL,
    recipe_version INTEGER NOT NULL REFERENCES recipe,
    bytes INTEGER NOT NULL,
    crc32c INTEGER NOT NULL,
    compacted INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX file_by_table ON file (table_name);

CREATE TABLE file_input (
    path TEXT NOT NULL REFERENCES file ON DELETE CASCADE,
    input_id INTEGER NOT NULL, -- 0 for the rows of a summary
    row_count INTEGER NOT NULL,
    PRIMARY KEY (path, input_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX file_input_by_input ON file_input (input_id);

-- The numbers that register steps have given. None is ever removed.
CREATE TABLE register (
    table_name TEXT NOT NULL,
    number INTEGER NOT NULL,
    text BLOB NOT NULL,
    PRIMARY KEY (table_name, number)
) STRICT, WITHOUT ROWID;

-- Files that may exist but are not part of the lake. The next writer deletes them.
CREATE TABLE garbage (path TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
