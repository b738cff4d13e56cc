import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { lazy } from "./columns.ts";
import { senseUsesOf } from "./meaning.ts";
import { pronunciationsOf } from "./sound.ts";
import { isWord, lemmasOf } from "./words.ts";

/** Slurs, sexual words and others unfit for a family puzzle. Their inflections are unfit too. */
const UNFIT = new Set(
  `abo anal anally anus arse arsehole ass asshole bastard bestiality bimbo bitch bitchy blowjob bollocks boner boob
  brothel bugger bullshit chink chinaman clit clitoral clitoris cock cocksucker coitus condom coolie coon copulate
  copulation crap crappy cretin cum cunnilingus cunt dago damn darkie darky dick dickhead dildo douche dyke
  ejaculate ejaculation erotic erotica fag faggot fagot fart fellatio foreplay foreskin fornicate fornication fuck
  fucker genital genitalia genocide gimp goddamn goddamned gook goy gringo gyp gypsy harlot hitler homo honky hooker
  horny hussy hymen incest incestuous injun jackass jap jism kaffir kike kkk kraut labia lesbo lynch masturbate
  masturbation midget milf molest molester mongoloid mulatto nazi negress negro negroid nigga niggard niggardly
  nigger nipple nympho nymphomaniac orgasm orgasmic orgy paedophile paki pederast pedophile pedophilia penile penis
  pervert phallic phallus pickaninny pimp piss polack poof poofter porn porno pornographic pornography prostitute
  prostitution pube pubic pussy quadroon raghead rape rapist rectal rectum redskin retard retarded sambo scrotum
  semen sex sexual sexuality sexually sexy shag shit shite shitty skank slut slutty smut sodomite sodomize sodomy
  spastic spaz sperm spic spick squaw suicide testicle testis tit titty tranny turd twat vagina vaginal vibrator
  vulva wank wanker wetback whore whorehouse wog wop yid`.split(/\s+/),
);

/** Everyday words that only happen to inflect an unfit one. */
const INNOCENT = new Set(["chinked", "chinking", "cocked", "cocking", "craps", "retarding"]);

/** Names and sayings in which an unfit word is harmless. */
const INNOCENT_PHRASE =
  /\b(?:moby[ -]dick|dick (?:tracy|van dyke)|philip k\.? dick|homo (?:sapiens|erectus)|sperm whales?|tit for tat|blue tits?)\b/g;

/** No ordinary word holds one of these. */
const UNFIT_ANYWHERE = /fuck|(?<!mi)shit(?!ake)|bitch|whore|porn|slut|masturbat|nigg[ae]r(?<!snigger)/;

const matcher = lazy(
  () => new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers }),
);

/** Whether a word or text, in any case, is unfit for a family puzzle. */
export function isOffensive(text: string): boolean {
  const lower = text.toLowerCase().replace(INNOCENT_PHRASE, ",");
  if (lower.match(/[a-z]+/g)?.some(isUnfitWord)) return true;
  // The matcher sees through disguises but also looks inside words, so it is spared those that we know.
  const unknown = lower.replace(/[\p{L}\d@$*]+/gu, (word) =>
    isKnown(word) || !/\p{L}/u.test(word) ? "," : word,
  );
  return /[\p{L}\d]/u.test(unknown) && matcher().hasMatch(unknown);
}

function isUnfitWord(word: string): boolean {
  if (UNFIT.has(word) || (isKnown(word) && UNFIT_ANYWHERE.test(word))) return true;
  return !INNOCENT.has(word) && lemmasOf(word).some((lemma) => UNFIT.has(lemma));
}

function isKnown(word: string): boolean {
  return isWord(word) || senseUsesOf(word).length > 0 || pronunciationsOf(word).length > 0;
}
