import { matches } from "./components.ts";
import { MemberError } from "./errors.ts";
import { MAX_FILE_BYTES, type Messages } from "./messages.ts";
import { CHANNEL_TYPES, channelPayload, memberPayload, rolePayload, userPayload } from "./payloads.ts";
import { permissionsIn } from "./permissions.ts";
import { type CommandOption, type Component, OptionType, Part, type Upload } from "./types.ts";
import type { Channel, Member, Role } from "./world.ts";

type Entity = Member | Role | Channel;
/** A member, role or channel may also be given by its id. */
export type Value = string | number | boolean | Entity | Upload;

const OPTION_KINDS: Record<number, Entity["kind"][]> = {
  [OptionType.User]: ["member"],
  [OptionType.Channel]: ["channel"],
  [OptionType.Role]: ["role"],
  [OptionType.Mentionable]: ["member", "role"],
};
const SELECT_KINDS: Record<number, Entity["kind"][]> = {
  [Part.UserSelect]: ["member"],
  [Part.ChannelSelect]: ["channel"],
  [Part.RoleSelect]: ["role"],
  [Part.MentionableSelect]: ["member", "role"],
};

export function allow(isAllowed: unknown, problem: string): asserts isAllowed {
  if (!isAllowed) throw new MemberError(problem);
}

/** Checks what a member enters in one interaction, as Discord's app does, and gathers its `resolved` data. */
export class Inputs {
  resolved?: Record<string, Record<string, object>>;

  constructor(
    private readonly member: Member,
    private readonly channel: Channel,
    private readonly messages: Messages,
  ) {}

  option(option: CommandOption, value: Value): string | number | boolean {
    const { type, name, choices, min_value = -Infinity, max_value = Infinity } = option;
    const kinds = OPTION_KINDS[type];
    if (kinds) return this.entity(name, value, kinds, option.channel_types);
    if (type === OptionType.Attachment) return this.upload(name, value);
    allow(
      !choices?.length || choices.some((choice) => choice.value === value),
      `${name} must be one of its choices.`,
    );
    if (type === OptionType.String)
      return checkText(name, value, option.min_length ?? 1, option.max_length ?? 6000);
    if (type === OptionType.Boolean) {
      allow(typeof value === "boolean", `${name} must be true or false.`);
      return value;
    }
    allow(typeof value === "number", `${name} must be a number.`);
    allow(type === OptionType.Number || Number.isInteger(value), `${name} must be a whole number.`);
    allow(value >= min_value && value <= max_value, `${name} must be from ${min_value} to ${max_value}.`);
    return value;
  }

  /** The values of a select, a group or a file upload. An option is given by its value or its label. */
  selection(name: string, part: Component, values: Value[]): string[] {
    const { min_values = 1, max_values = part.type === Part.CheckboxGroup ? 10 : 1 } = part;
    const isSkipped = values.length === 0 && part.required === false;
    allow(
      isSkipped || (values.length >= min_values && values.length <= max_values),
      `${name} takes ${min_values} to ${max_values} values.`,
    );
    const chosen = values.map((value) => {
      if (part.type === Part.FileUpload) return this.upload(name, value);
      const kinds = SELECT_KINDS[part.type];
      if (kinds) return this.entity(name, value, kinds, part.channel_types);
      const option =
        part.options?.find((each) => each.value === value) ??
        part.options?.find((each) => each.label === value);
      allow(option, `${name} has no option "${value}".`);
      return option.value;
    });
    allow(new Set(chosen).size === chosen.length, `${name} cannot take one value twice.`);
    return chosen;
  }

  /** The components of a modal's submit. A field is given by its custom id or its label, or keeps its default. */
  form(components: Component[], fields: Record<string, Value | Value[]>): object[] {
    for (const key of Object.keys(fields)) {
      allow(
        components.some((part) => isFieldNamed(part, key)),
        `The modal has no field "${key}".`,
      );
    }
    return components.map((part) => {
      const { type, id, label = "", component } = part;
      if (!component) return { type, id };
      const given = Object.entries(fields).find(([key]) => isFieldNamed(part, key))?.[1];
      const answer = this.field(label, component, given);
      return {
        type,
        id,
        component: { type: component.type, id: component.id, custom_id: component.custom_id, ...answer },
      };
    });
  }

  private field(name: string, part: Component, given: Value | Value[] | undefined): object {
    if (part.type === Part.Checkbox) return { value: Boolean(given ?? part.default) };
    if (part.type === Part.TextInput) {
      const value = given ?? part.value ?? "";
      if (value === "" && part.required === false) return { value };
      return { value: checkText(name, value, part.min_length || 1, part.max_length ?? 4000) };
    }
    const defaults = (part.options ?? []).filter((option) => option.default).map(({ value }) => value);
    const values = this.selection(name, part, [given ?? defaults].flat());
    return part.type === Part.RadioGroup ? { value: values[0] ?? null } : { values };
  }

  private upload(name: string, value: Value): string {
    allow(typeof value === "object" && "data" in value, `${name} must be a file.`);
    allow(value.data.length <= MAX_FILE_BYTES, `${name} is larger than 10 MiB.`);
    const attachment = this.messages.attach(value);
    return this.resolve("attachments", attachment.id, { ...attachment, ephemeral: true });
  }

  private entity(name: string, value: Value, kinds: Entity["kind"][], channelTypes?: number[]): string {
    const { guild } = this.channel;
    const id = String(typeof value === "object" && "id" in value ? value.id : value);
    const entity =
      guild.members.get(id) ?? [guild.bot, ...guild.roles, ...guild.channels].find((each) => each.id === id);
    allow(entity && kinds.includes(entity.kind), `${name} must be a ${kinds.join(" or ")} of this server.`);
    if (entity.kind === "role") return this.resolve("roles", id, rolePayload(entity));
    if (entity.kind === "member") {
      this.resolve("members", id, {
        ...memberPayload(entity),
        permissions: String(permissionsIn(this.channel, entity)),
      });
      return this.resolve("users", id, userPayload(entity));
    }
    allow(
      !channelTypes?.length || channelTypes.includes(CHANNEL_TYPES[entity.type]),
      `${name} cannot be a ${entity.type} channel.`,
    );
    return this.resolve("channels", id, {
      ...channelPayload(entity),
      permissions: String(permissionsIn(entity, this.member)),
    });
  }

  private resolve(kind: string, id: string, payload: object): string {
    this.resolved = { ...this.resolved, [kind]: { ...this.resolved?.[kind], [id]: payload } };
    return id;
  }
}

function isFieldNamed({ label, component }: Component, key: string): boolean {
  return matches(label, key) || matches(component?.custom_id, key);
}

function checkText(name: string, value: unknown, min: number, max: number): string {
  allow(typeof value === "string", `${name} must be text.`);
  allow(value.length >= min && value.length <= max, `${name} takes ${min} to ${max} characters.`);
  return value;
}
