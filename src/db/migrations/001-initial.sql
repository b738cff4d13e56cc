-- Times are milliseconds since 1970, dates are YYYY-MM-DD, and Discord's ids are text.
-- Ids that reach a button are AUTOINCREMENT, so an old button never finds somebody else's row.

CREATE TABLE install (
  key TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The UTC dates on which the bot ran.
CREATE TABLE uptime (date TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE tokenUse (
  date TEXT PRIMARY KEY,
  tokens INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Text by the language model that passed its checks.
CREATE TABLE modelTexts (
  key TEXT PRIMARY KEY,
  text TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE guilds (
  id TEXT PRIMARY KEY,
  leftAt INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX guildsLeft ON guilds (leftAt) WHERE leftAt IS NOT NULL;

CREATE TABLE members (
  guildId TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  userId TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (guildId, userId)
) STRICT, WITHOUT ROWID;
CREATE INDEX membersByUser ON members (userId);

-- A daily has no guild.
CREATE TABLE puzzles (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guildId TEXT REFERENCES guilds ON DELETE CASCADE,
  game TEXT NOT NULL,
  body TEXT NOT NULL,
  keys TEXT NOT NULL
) STRICT;
CREATE INDEX puzzlesByGuild ON puzzles (guildId, game);

CREATE TABLE dailies (
  game TEXT NOT NULL,
  date TEXT NOT NULL,
  puzzleId INTEGER NOT NULL UNIQUE REFERENCES puzzles,
  PRIMARY KEY (game, date)
) STRICT, WITHOUT ROWID;

-- The model's one game of a puzzle.
CREATE TABLE plays (
  puzzleId INTEGER PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
  opponent TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('pending', 'done', 'void')),
  note TEXT,
  claimedBy TEXT NOT NULL,
  claimedAt INTEGER NOT NULL,
  score INTEGER,
  transcript TEXT
) STRICT;
CREATE INDEX playsPending ON plays (puzzleId) WHERE status = 'pending';

-- A server's own puzzles that are still to come.
CREATE TABLE queue (
  puzzleId INTEGER PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE,
  guildId TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  game TEXT NOT NULL,
  pack TEXT NOT NULL,
  uploaderId TEXT
) STRICT;
CREATE INDEX queueByGuild ON queue (guildId, game);

CREATE TABLE schedules (
  guildId TEXT PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
  channelId TEXT NOT NULL,
  time TEXT NOT NULL,
  zone TEXT NOT NULL,
  games TEXT NOT NULL,
  roleId TEXT,
  since TEXT NOT NULL,
  nextDate TEXT NOT NULL,
  dueAt INTEGER NOT NULL,
  pausedBecause TEXT,
  failures INTEGER NOT NULL,
  lastFailure TEXT
) STRICT, WITHOUT ROWID;
CREATE INDEX schedulesDue ON schedules (dueAt) WHERE pausedBecause IS NULL;

-- `sendingAt` is set while nobody knows whether Discord took the message.
CREATE TABLE posts (
  guildId TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  date TEXT NOT NULL,
  channelId TEXT NOT NULL,
  games TEXT NOT NULL,
  sendingAt INTEGER,
  sentAt INTEGER,
  messageId TEXT,
  editAt INTEGER,
  PRIMARY KEY (guildId, date)
) STRICT, WITHOUT ROWID;
CREATE INDEX postsToEdit ON posts (editAt) WHERE editAt IS NOT NULL;

-- The dates on which a server had a daily in front of it, and how many members played.
CREATE TABLE days (
  guildId TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  date TEXT NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (guildId, date)
) STRICT, WITHOUT ROWID;

CREATE TABLE memberDays (
  guildId TEXT NOT NULL,
  userId TEXT NOT NULL,
  date TEXT NOT NULL,
  PRIMARY KEY (guildId, userId, date),
  FOREIGN KEY (guildId, userId) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- `ownerId` started the round or, for a daily, uploaded its puzzle.
CREATE TABLE rounds (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guildId TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  game TEXT NOT NULL,
  mode TEXT NOT NULL CHECK (mode IN ('daily', 'practice', 'together', 'challenge')),
  date TEXT NOT NULL,
  puzzleId INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
  ownerId TEXT,
  channelId TEXT,
  messageId TEXT,
  modelCounted INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX roundsDaily ON rounds (guildId, date, game) WHERE mode = 'daily';
CREATE INDEX roundsByGuild ON rounds (guildId, mode, date);
CREATE INDEX roundsByPuzzle ON rounds (puzzleId);

-- A shared board has no user. `outcome` and `result` are frozen once set.
CREATE TABLE attempts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  roundId INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
  guildId TEXT NOT NULL,
  userId TEXT,
  ranked INTEGER NOT NULL,
  startedAt INTEGER NOT NULL,
  dueAt INTEGER,
  finishedAt INTEGER,
  conceded INTEGER NOT NULL DEFAULT 0,
  outcome TEXT,
  result TEXT CHECK (result IN ('win', 'draw', 'loss')),
  shared INTEGER NOT NULL DEFAULT 0,
  UNIQUE (roundId, userId),
  FOREIGN KEY (guildId, userId) REFERENCES members ON DELETE CASCADE
) STRICT;
CREATE INDEX attemptsByMember ON attempts (guildId, userId, finishedAt);
CREATE INDEX attemptsDue ON attempts (dueAt) WHERE finishedAt IS NULL AND dueAt IS NOT NULL;

-- `misses` lists the move's wrong guesses in a ranked daily.
CREATE TABLE moves (
  attemptId INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  userId TEXT,
  text TEXT NOT NULL,
  misses TEXT,
  PRIMARY KEY (attemptId, turn)
) STRICT, WITHOUT ROWID;

-- Running sums, so that a leaderboard costs the same however long a server has played.
-- `player` is a user's id, or "model:" and an opponent.
CREATE TABLE totals (
  guildId TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  board TEXT NOT NULL,
  period TEXT NOT NULL,
  player TEXT NOT NULL,
  game TEXT NOT NULL,
  points INTEGER NOT NULL,
  played INTEGER NOT NULL,
  won INTEGER NOT NULL,
  drawn INTEGER NOT NULL,
  assisted INTEGER NOT NULL,
  milliseconds INTEGER NOT NULL,
  PRIMARY KEY (guildId, board, period, player, game)
) STRICT, WITHOUT ROWID;

-- Running sums over puzzles that both sides played. An empty `userId` is the whole server.
CREATE TABLE duels (
  guildId TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  userId TEXT NOT NULL,
  facet TEXT NOT NULL CHECK (facet IN ('game', 'kind', 'week')),
  name TEXT NOT NULL,
  opponent TEXT NOT NULL,
  count INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  human INTEGER NOT NULL,
  model INTEGER NOT NULL,
  PRIMARY KEY (guildId, userId, facet, name, opponent)
) STRICT, WITHOUT ROWID;
