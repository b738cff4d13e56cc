// The yardstick: a discord.js bot that does nothing but answer. It is JavaScript so that no loader slows its start.
import { Client, Events, GatewayIntentBits } from "discord.js";

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  shards: "auto",
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => interaction.reply("ok"));
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: "ping", description: "Answers" }]);
  console.log("Logged in");
});
await client.login(process.env.DISCORD_TOKEN);
