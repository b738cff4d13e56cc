// Shapes that the stand-in and its page share. Names in snake_case are Discord's own.

export const Part = {
  Row: 1,
  Button: 2,
  Select: 3,
  TextInput: 4,
  UserSelect: 5,
  RoleSelect: 6,
  MentionableSelect: 7,
  ChannelSelect: 8,
  Section: 9,
  Text: 10,
  Thumbnail: 11,
  Gallery: 12,
  File: 13,
  Separator: 14,
  Container: 17,
  Label: 18,
  FileUpload: 19,
  RadioGroup: 21,
  CheckboxGroup: 22,
  Checkbox: 23,
} as const;

export const OptionType = {
  Subcommand: 1,
  Group: 2,
  String: 3,
  Integer: 4,
  Boolean: 5,
  User: 6,
  Channel: 7,
  Role: 8,
  Mentionable: 9,
  Number: 10,
  Attachment: 11,
} as const;

export const Flag = { SuppressEmbeds: 4, Ephemeral: 64, Loading: 128, Silent: 4096, V2: 32768 } as const;

export interface Media {
  url: string;
  attachment_id?: string;
}

export interface Emoji {
  name: string;
}

export interface SelectOption {
  label: string;
  value: string;
  description?: string | null;
  emoji?: Emoji | null;
  default?: boolean;
}

/** Any component, once the checks have accepted it. Which fields it has depends on `type`. */
export interface Component {
  type: number;
  id?: number;
  custom_id?: string;
  components?: Component[];
  component?: Component;
  accessory?: Component;
  content?: string;
  label?: string;
  description?: string | null;
  emoji?: Emoji | null;
  style?: number;
  url?: string;
  disabled?: boolean;
  required?: boolean;
  placeholder?: string;
  value?: string;
  default?: boolean;
  options?: SelectOption[];
  channel_types?: number[];
  min_values?: number;
  max_values?: number;
  min_length?: number;
  max_length?: number;
  accent_color?: number | null;
  divider?: boolean;
  spacing?: number;
  media?: Media;
  file?: Media;
  items?: { media: Media; description?: string | null }[];
}

export interface User {
  id: string;
  username: string;
  global_name: string | null;
  discriminator: string;
  avatar: null;
  bot: boolean;
}

export interface Attachment {
  id: string;
  filename: string;
  description?: string;
  content_type: string;
  size: number;
  url: string;
  proxy_url: string;
}

export interface Upload {
  name: string;
  data: Uint8Array;
  contentType?: string;
}

export interface Pings {
  everyone: boolean;
  users: string[];
  roles: string[];
}

/** A snapshot: an edit makes a new object. The fields in camelCase are never sent to the bot. */
export interface Message {
  id: string;
  channel_id: string;
  type: number;
  flags: number;
  content: string;
  embeds: object[];
  components: Component[];
  attachments: Attachment[];
  timestamp: string;
  edited_timestamp: string | null;
  nonce?: string | number;
  interaction_metadata?: {
    id: string;
    type: number;
    user: User;
    name?: string;
    authorizing_integration_owners: object;
  };
  /** Who sees an ephemeral message: a member's id, or null once it is dismissed. */
  visibleTo?: string | null;
  pinged: Pings;
}

export interface Modal {
  custom_id: string;
  title: string;
  components: Component[];
  /** The message whose component opened it. */
  source?: Message;
}

export interface Choice {
  name: string;
  value: string | number;
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  channel_types?: number[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export interface Command {
  id: string;
  type: number;
  name: string;
  description: string;
  guild_id?: string;
  options?: CommandOption[];
  default_member_permissions?: string | null;
}

/** What a member can run: a command with no subcommands, or one subcommand, such as "daily set". */
export interface Runnable {
  name: string;
  description: string;
  options: CommandOption[];
}
