import type { Database } from "./database.ts";

export interface Member {
  guildId: string;
  userId: string;
  name: string;
}

export function addGuild(db: Database, guildId: string): void {
  db.run("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guildId);
}

export function listGuilds(db: Database): { id: string; leftAt: number | null }[] {
  return db.all("SELECT id, leftAt FROM guilds");
}

export function setGuildLeftAt(db: Database, guildId: string, leftAt: number | null): void {
  db.run("UPDATE guilds SET leftAt = ? WHERE id = ?", leftAt, guildId);
}

export function guildsLeftBefore(db: Database, time: number): string[] {
  return db.column("SELECT id FROM guilds WHERE leftAt <= ?", time);
}

export function deleteGuild(db: Database, guildId: string): void {
  db.run("DELETE FROM guilds WHERE id = ?", guildId);
}

export function memberName(db: Database, guildId: string, userId: string): string | undefined {
  return db.column<string>("SELECT name FROM members WHERE guildId = ? AND userId = ?", guildId, userId)[0];
}

export function saveMember(db: Database, member: Member): void {
  if (memberName(db, member.guildId, member.userId) === member.name) return;
  addGuild(db, member.guildId);
  db.run(
    "INSERT INTO members VALUES (:guildId, :userId, :name) ON CONFLICT DO UPDATE SET name = excluded.name",
    member,
  );
}
