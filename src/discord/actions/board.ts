import { GIVE_UP } from "../../game/game.ts";
import { fail, ok, type Result } from "../../game/result.ts";
import { type FormField, type Input, makeFormMove, makePickMove, type View } from "../../game/view.ts";
import { runPlay } from "../../rounds/model-play.ts";
import { type MoveRequest, submitMove } from "../../rounds/moves.ts";
import { type Table, tableFor, viewAt } from "../../rounds/table.ts";
import { giveUpRefusal } from "../../rounds/together.ts";
import { type Action, type ActionInteraction, type Context, chosenValues, isAdmin } from "../handler.ts";
import { edit, orRefuse, Refusal, tell, update } from "../respond.ts";
import { type BoardOptions, boardScreen } from "../screens/board.ts";
import { boardComponentId, formModal, formPages, parsePickMask } from "../screens/inputs.ts";

/** An interaction's token lasts 15 minutes. */
const TOKEN_LIFETIME_MS = 14 * 60_000;

/** A use of a board's component: where it was drawn, which input it is, and that input's own number. */
interface Touch {
  interaction: ActionInteraction;
  context: Context;
  attemptId: number;
  turn: number;
  index: number;
  detail: number;
}

function onBoard(handle: (touch: Touch) => Promise<void>): Action {
  return (interaction, context, args) => {
    const [attemptId = 0, turn = 0, index = 0, detail = 0] = args.map(Number);
    return handle({ interaction, context, attemptId, turn, index, detail });
  };
}

function tableOf({ context, attemptId }: Touch): Table {
  return orRefuse(tableFor(context.services, context.member, attemptId));
}

function inputOf<Kind extends Input["kind"]>(view: View, index: number, kind: Kind): Input & { kind: Kind } {
  const input = view.inputs[index];
  if (input?.kind !== kind) throw new Refusal("That part of the board is gone. Press Play to see it afresh.");
  return input as Input & { kind: Kind };
}

function fieldsOf(view: View, { index, detail }: Touch): FormField[] {
  return formPages(inputOf(view, index, "form"))[detail] ?? [];
}

function show(
  { interaction, context }: Touch,
  table: Table,
  options: Partial<BoardOptions> = {},
): Promise<void> {
  return update(
    interaction,
    boardScreen(context.services, table, { ...options, interactionId: interaction.id }),
  );
}

async function play(touch: Touch, survivesDelay: boolean, write: MoveRequest["write"]): Promise<void> {
  const { interaction, context, attemptId, turn } = touch;
  const { services, member } = context;
  const request = { member, attemptId, turn, survivesDelay, write, isModerator: isAdmin(interaction) };
  const { table, notice, played } = orRefuse(submitMove(services, request));
  const isShared = table.attempt.userId === null;
  if (isShared && !played) return tell(interaction, notice);

  await show(touch, table, { notice: isShared && notice ? `${member.name}: ${notice}` : notice });
  const redraw = (latest: Table): Promise<void> =>
    edit(interaction, boardScreen(services, latest, { interactionId: interaction.id }));

  // Answers to simultaneous moves can reach Discord out of order.
  const latest = isShared ? tableOf(touch) : table;
  if (latest.moves.length > table.moves.length) await redraw(latest);

  if (played && table.attempt.outcome && table.play?.status === "pending") {
    const finishedAt = services.now();
    await runPlay(services, table.round.puzzleId);
    if (!services.stopping.aborted && services.now() - finishedAt < TOKEN_LIFETIME_MS)
      await redraw(tableOf(touch));
  }
}

function writeForm(view: View, touch: Touch): Result<string> {
  const { interaction } = touch;
  const changed = fieldsOf(view, touch).flatMap(({ key, value: before = "" }) => {
    const field = interaction.isModalSubmit() ? interaction.fields.fields.get(key) : undefined;
    const value = field && "value" in field ? String(field.value ?? "").trim() : before;
    return value === before ? [] : [{ key, value }];
  });
  return changed.length > 0 ? ok(makeFormMove(changed)) : fail("Nothing was entered, so nothing was judged.");
}

export const boardActions: Record<string, Action> = {
  show: onBoard((touch) => show(touch, tableOf(touch), { page: touch.index })),

  press: onBoard((touch) => play(touch, false, (view) => ok(inputOf(view, touch.index, "button").move))),

  menu: onBoard((touch) => play(touch, false, () => ok(chosenValues(touch.interaction)[0] ?? ""))),

  pick: onBoard((touch) => {
    const table = tableOf(touch);
    const isCurrent = touch.turn === table.moves.length;
    return show(
      touch,
      table,
      isCurrent ? { chosen: chosenValues(touch.interaction) } : { notice: "The board had moved on." },
    );
  }),

  submit: onBoard((touch) =>
    play(touch, false, (view) =>
      ok(makePickMove(parsePickMask(inputOf(view, touch.index, "pick"), touch.detail))),
    ),
  ),

  guess: onBoard((touch) => play(touch, true, () => ok(makePickMove(chosenValues(touch.interaction))))),

  form: onBoard(async (touch) => {
    const { interaction, attemptId, turn, index, detail } = touch;
    const table = tableOf(touch);
    if (table.attempt.outcome || !interaction.isMessageComponent()) return show(touch, table);
    const view = viewAt(table, turn);
    const id = boardComponentId("answer", { attemptId, turn, drawing: interaction.id }, index, detail);
    const title = `${table.position.game.title}: ${inputOf(view, index, "form").label}`;
    await interaction.showModal(formModal(id, title, fieldsOf(view, touch)));
  }),

  answer: onBoard((touch) => play(touch, true, (view) => writeForm(view, touch))),

  quit: onBoard((touch) => {
    const table = tableOf(touch);
    const refusal = giveUpRefusal(table, touch.context.member, isAdmin(touch.interaction));
    if (refusal) throw new Refusal(refusal);
    if (table.attempt.outcome) return show(touch, table);
    const isMatch = table.round.mode === "challenge" || table.round.mode === "together";
    const notice = isMatch ? "Give up? It counts as a loss." : "Give up? You keep the points that you have.";
    return show(touch, table, { notice, confirmingGiveUp: true });
  }),

  concede: onBoard((touch) => play(touch, true, () => ok(GIVE_UP))),
};
