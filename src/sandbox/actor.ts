import { type Commands, mayRun, runnablesOf } from "./commands.ts";
import { findComponent, flatten, isSelect } from "./components.ts";
import { allow, Inputs, type Value } from "./inputs.ts";
import type { Action, Interactions } from "./interactions.ts";
import type { Messages } from "./messages.ts";
import type { Reply } from "./reply.ts";
import {
  type Command,
  type Component,
  type Message,
  type Modal,
  OptionType,
  Part,
  type Runnable,
} from "./types.ts";
import type { Channel, Member } from "./world.ts";

type Options = Record<string, Value>;
/** A component, or its label, placeholder or custom id. */
type Target = Component | string | RegExp;

interface Services {
  commands: Commands;
  interactions: Interactions;
  messages: Messages;
}

/** A member in a channel. Each action resolves when the bot has acknowledged it. */
export class Actor {
  constructor(
    readonly member: Member,
    readonly channel: Channel,
    private readonly services: Services,
  ) {}

  /** Public messages and the member's own ephemeral ones, oldest first. */
  messages(): Message[] {
    return this.services.messages.in(this.channel, this.member.id);
  }

  commands(): Runnable[] {
    const all = this.services.commands.slashCommandsIn(this.channel);
    return all.filter((command) => mayRun(command, this.member, this.channel)).flatMap(runnablesOf);
  }

  /** `overridePermissions` acts as a server that has opened the command to this member. */
  async run(name: string, options: Options = {}, { overridePermissions = false } = {}): Promise<Reply> {
    const { command, runnable } = this.lookUp(name, options);
    allow(
      overridePermissions || mayRun(command, this.member, this.channel),
      `${this.member.name} may not use /${name}.`,
    );
    const inputs = this.inputs();
    const given = runnable.options.flatMap((option) => {
      const value = options[option.name];
      allow(value !== undefined || !option.required, `/${name} needs ${option.name}.`);
      return value === undefined
        ? []
        : { name: option.name, type: option.type, value: inputs.option(option, value) };
    });
    return this.send(
      { kind: "command", name },
      { ...commandData(command, name, given), resolved: inputs.resolved },
    );
  }

  async autocomplete(name: string, focused: string, typed: string, others: Options = {}): Promise<Reply> {
    const { command, runnable } = this.lookUp(name, others);
    allow(
      runnable.options.some((option) => option.name === focused && option.autocomplete),
      `${focused} has no autocomplete.`,
    );
    const given = runnable.options.flatMap((option): object[] => {
      const value = others[option.name];
      if (option.name === focused) return [{ name: focused, type: option.type, value: typed, focused: true }];
      return value === undefined
        ? []
        : [{ name: option.name, type: option.type, value: this.inputs().option(option, value) }];
    });
    return this.send({ kind: "autocomplete", name }, commandData(command, name, given));
  }

  /** `message` may be an old snapshot, as on a second device that has not caught up. */
  async press(message: Message, button: Target): Promise<Reply> {
    return this.use(
      message,
      usable(message, button, (part) => part.type === Part.Button),
      {},
    );
  }

  /** Uses the message's first select unless another is named. */
  async choose(message: Message, values: Value[], select?: Target): Promise<Reply> {
    const part = usable(message, select ?? flatten(message.components).find(isSelect) ?? "select", isSelect);
    const inputs = this.inputs();
    const chosen = inputs.selection(part.placeholder ?? "The select", part, values);
    return this.use(message, part, { values: chosen, resolved: inputs.resolved });
  }

  async submit(
    { custom_id, components, source }: Modal,
    fields: Record<string, Value | Value[]> = {},
  ): Promise<Reply> {
    const inputs = this.inputs();
    const answers = inputs.form(components, fields);
    return this.send(
      { kind: "modal", name: custom_id, source },
      { custom_id, components: answers, resolved: inputs.resolved },
    );
  }

  dismiss({ id }: Message): void {
    const message = this.services.messages.find(id);
    allow(message?.visibleTo === this.member.id, "Only your own ephemeral messages can be dismissed.");
    this.services.messages.save({ ...message, visibleTo: null });
  }

  private use(source: Message, { type, id, custom_id = "" }: Component, data: object): Promise<Reply> {
    const isVisible = source.visibleTo === undefined || source.visibleTo === this.member.id;
    allow(
      isVisible && source.channel_id === this.channel.id,
      `${this.member.name} cannot see that message here.`,
    );
    return this.send(
      { kind: "component", name: custom_id, source },
      { component_type: type, id, custom_id, ...data },
    );
  }

  private send({ source, ...action }: Omit<Action, "member" | "channel">, data: object): Promise<Reply> {
    const { interactions, messages } = this.services;
    const current = messages.find(source?.id) ?? source;
    return interactions.send(
      { ...action, member: this.member, channel: this.channel, source: current },
      data,
    );
  }

  private inputs(): Inputs {
    return new Inputs(this.member, this.channel, this.services.messages);
  }

  private lookUp(name: string, options: Options): { command: Command; runnable: Runnable } {
    const command = this.services.commands
      .slashCommandsIn(this.channel)
      .find((each) => each.name === name.split(" ")[0]);
    const runnable = command && runnablesOf(command).find((each) => each.name === name);
    allow(command && runnable, `There is no command /${name}.`);
    for (const key of Object.keys(options)) {
      allow(
        runnable.options.some((option) => option.name === key),
        `/${name} has no option ${key}.`,
      );
    }
    return { command, runnable };
  }
}

function usable(message: Message, target: Target, isRightKind: (part: Component) => boolean): Component {
  const isName = typeof target === "string" || target instanceof RegExp;
  const candidates = flatten(message.components).filter((part) => isRightKind(part) && part.custom_id);
  const part = isName ? findComponent({ components: candidates }, target) : target;
  allow(
    part,
    `The message has no "${target}". It has: ${candidates.map((each) => each.label ?? each.placeholder).join(", ")}.`,
  );
  allow(!part.disabled, `"${part.label ?? part.placeholder}" is disabled.`);
  return part;
}

function commandData({ id, name, type, guild_id }: Command, path: string, given: object[]): object {
  const options = path
    .split(" ")
    .slice(1)
    .reverse()
    .reduce<object[]>(
      (inner, step, depth) => [
        { name: step, type: depth === 0 ? OptionType.Subcommand : OptionType.Group, options: inner },
      ],
      given,
    );
  return { id, name, type, guild_id, options };
}
