/** What a chat program writes among people's messages. */

import { HIDDEN, OBJECT, type Mask } from '../mask';
import { maskPlainText } from '../plain/mask';
import { CLOCK, IMESSAGE_STAMP } from './stamps';

const FILE = String.raw`\S.{0,100}\.(?:jpe?g|png|gif|webp|heic|pdf|docx?|xlsx?|pptx?|mp[34]|mov|opus|vcf|zip)`;
/** Whole lines that the program wrote in a message's place. An iPhone marks them in every language, with U+200E. */
const PLACEHOLDER = new RegExp(
  `^(?:${[
    String.raw`\u200E.*|.{0,200}\u200Edocument omitted`,
    String.raw`<[^<>]{1,30} (?:omitted|ausgeschlossen|omis|omitido|omessi|oculta|weggelaten)>`,
    String.raw`(?:image|video|audio|sticker|GIF|document|Contact card|video note) omitted|null`,
    String.raw`(?:This message (?:was|has been) deleted(?: by .{1,60})?|You deleted this message(?: as admin)?)\.?`,
    String.raw`Waiting for this message(?:\..{0,40})?|Messages (?:and calls|to this \w+) are (?:now secured with )?end-to-end encrypt.*`,
    String.raw`Missed (?:group )?(?:voice|video) call(?:[,.] Tap to call back)?|(?:live )?location(?:: https?:\S+| shared)|POLL:|OPTION: .*`,
    String.raw`.{1,100} \(file attached\)|(?=\S+$|Screen ?[Ss]hot )${FILE}`,
    String.raw`Reacted to ["“].* with .{1,20}|Replying to ["“].*|Removed an? .{1,20} (?:reaction )?from ["“].*`,
  ].join('|')})$`,
);
const MAX_PLACEHOLDER_LENGTH = 500;
/** What WhatsApp says in nobody's name. */
const NOTICE =
  /\b(?:encrypt\w+|added|removed|left|joined|created|changed|deleted|pinned|started|turned o(?:n|ff)|blocked|unblocked|admin|contact|disappearing|business|updated)\b/;
/** What is copied along with messages: threads, reactions, days, and the bare time of a further message. */
const AROUND_MESSAGES = new RegExp(
  `^(?:${[
    String.raw`\d+ (?:repl(?:y|ies)|files)(?:\s*Last reply .{1,40}|\s*\d+ \w+ ago.{0,20})?|Last reply .{1,40}|View thread|replied to a thread:.*`,
    String.raw`(?:has )?(?:joined|left) (?:#\S+|the channel).{0,100}|\(edited\)|(?::[\w+-]{1,40}:\s*\d*\s*){1,20}`,
    String.raw`Today|Yesterday|(?:[A-Z][a-z]+day), [A-Z][a-z]+ \d{1,2}(?:st|nd|rd|th)?(?:, \d{4})?`,
    String.raw`\[?${CLOCK}\]?`,
    String.raw`\{(?:Attachments|Reactions|Embed|Stickers)\}|Exported [\d,]+ message\(s\)|\(${CLOCK}\) \*{3} .* \*{3}|Chat started on \d.{1,40}`,
  ].join('|')})$`,
);
const FROM_IMESSAGE = new RegExp(
  `^(?:${[
    String.raw`(?:Tapbacks|Reactions):|(?:Loved|Liked|Disliked|Laughed|Emphasized|Questioned|\P{L}{1,12}) by (?:[\p{Lu}+]|\S+@)[^!?]{0,60}(?<!\.)`,
    String.raw`This message (?:responded to an earlier message\.|was deleted from the conversation!)|Attachment missing!`,
    String.raw`Sent with (?:Confetti|Echo|Fireworks|Balloons|Heart|Lasers|Shooting Start?|Sparkles|Spotlight|Slam|Loud|Gentle|Invisible Ink)`,
    String.raw`(?:Sticker from .{1,60}: )?(?:\S*/)?[Aa]ttachments/.*`,
    String.raw`${IMESSAGE_STAMP} .{1,60} (?:unsent a message!|(?:renamed|left|to|from) the conversation\b.*|changed the group photo\.)`,
  ].join('|')})$`,
  'u',
);
/** Before each version of an edited iMessage. */
const VERSION = new RegExp(String.raw`^(?:${IMESSAGE_STAMP}|Edited \d[\w ,]{1,60} later:) `, 'g');
const ADDITION =
  /<(?:This message was edited|attached: [^<>]{1,200})>|\(edited\)|(?<=\uFDD0)(?:image|video|GIF) omitted|[\u2068\u2069]/g;
const EMOJI_CODE = /(?<![\w:]):(?:[a-z][\w+-]{0,40}|[+-]1|100):(?::[\w+-]{1,40}:){0,20}/g;

export function isFromIMessage(text: string): boolean {
  return FROM_IMESSAGE.test(text);
}

export function isNotice(text: string): boolean {
  return NOTICE.test(text);
}

/** A line of a chat that `isCopy` may also be part of the program's window. */
export function isPlaceholder(text: string, isCopy: boolean): boolean {
  return text.length <= MAX_PLACEHOLDER_LENGTH && (PLACEHOLDER.test(text) || (isCopy && AROUND_MESSAGES.test(text)));
}

export function maskChat(mask: Mask): void {
  mask.coverMatches(VERSION, HIDDEN);
  mask.coverMatches(ADDITION, HIDDEN);
  mask.coverMatches(EMOJI_CODE, OBJECT);
  maskPlainText(mask);
}
