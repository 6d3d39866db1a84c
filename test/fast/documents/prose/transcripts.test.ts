import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { recognisedFormat } from '../../../../src/documents/kinds';
import { openProse } from '../../../../src/documents/open-prose';
import { readProse, wordSpans } from '../../../../src/documents/prose/prose';
import { ProseDocument } from '../../../../src/documents/prose/prose-document';
import { excerptOf } from '../../../../src/features/rewrite/excerpt';
import { splice } from '../../../../src/features/rewrite/splice';
import { docx, heading, paragraph, prose, run } from '../../../support/docx';

function said(content, name = 'a.txt') {
  const { source, format } = openProse(content, name, {});
  return readProse(source, format).map(({ speaker, text }) => (speaker ? `${speaker}| ${text}` : text));
}

const TALK = ['Joy Hart| I was not happy there.', 'Joy Hart| I left.', 'Sam Reed| That sounds hard.'];
const UNNAMED = TALK.map((line) => line.replace(/.*\| /, ''));
const cues = (...texts) =>
  texts.map((text, at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at},900\n${text}\n`).join('\n');
const ID = '3f2a9c1e-77aa-4b0c-9d11-0c5e1f2b6a70/12-';

const NAMED = {
  "Zoom's WebVTT": `WEBVTT\n\n${cues('Joy Hart: I was not', 'Joy Hart: happy there. I left.', 'Sam Reed: That sounds hard.')}`,
  "Teams' WebVTT": `WEBVTT\nKind: captions\n\nNOTE made by a robot\nthat hates us\n\nSTYLE\n::cue { color: red }\n\n${ID}0\n00:03.000 --> 00:06.000 align:start\n<v Joy Hart>I was not\nhappy</v>\n\nthe middle\n00:06.000 --> 00:07.000\n<v.loud Joy Hart>there. I&nbsp;left.</v>\n<v Sam Reed>That sounds hard.</v>\n`,
  "Otter's SRT": cues('Joy Hart: I was not happy there.', 'I left.', 'Sam Reed: That sounds', 'hard.'),
  "Teams' old layout": `0:0:0.0 --> 0:0:2.340\nJoy Hart\nI was not\n0:0:2.340 --> 0:0:4.0\nJoy Hart\nhappy there. I left.\n0:0:5.0 --> 0:0:6.0\nSam Reed\nThat sounds hard.\n`,
  Otter: `Ward interview\nTue, 3/5 10:02AM • 45:12\n\nSUMMARY KEYWORDS\nward, filthy, crying\n\nSPEAKERS\nJoy Hart, Sam Reed\n\nJoy Hart  0:03  \nI was not happy there.\n\nI left.\n\nSam Reed  1:02:11  \nThat sounds hard.\n\nTranscribed by https://otter.ai\n`,
  "Teams' text": `Review-20260603_120041-Meeting Recording\nJune 3, 2026, 4:00PM\n1h 1m 6s\n\nSam Reed started transcription\n\nJoy Hart   0:04\nI was not\nhappy there.\nI left.\n\nSam Reed   0:12\nThat sounds hard.\n\nSam Reed stopped transcription\n`,
  'names above stamps': 'Joy Hart\n0:04\nI was not happy there. I left.\nSam Reed\n0:12\nThat sounds hard.',
  "Word's Transcribe": '00:00:04 Joy Hart\nI was not happy there. I left.\n00:00:12 Sam Reed\nThat sounds hard.',
  "Zoom's captions":
    '[Joy Hart] 10:02:03\nI was not\n\n[Joy Hart] 10:02:05\nhappy there. I left.\n\n[Sam Reed] 10:02:09\nThat sounds hard.',
  Rev: 'Joy Hart (00:03):\nI was not [inaudible 00:00:05] happy there.\n\n(00:09)\nI left. (laughs)\n\nSam Reed (00:12):\nThat sounds hard.',
  'stamps before names':
    'Date: 3 May\nPlace: Ward 4\n\n[00:00:04] Joy Hart: I was not\nhappy there. [00:00:07] I left.\n[00:00:09] Sam Reed: That sounds hard.',
  'stamps after names':
    '**Joy Hart:** [00:00:04] I was not happy there. I left.\n\n**Sam Reed:** [00:00:09] That sounds hard.',
  Fireflies: 'Joy Hart: 00:01\nI was not happy there. I left.\n\nSam Reed: 00:05\nThat sounds hard.',
  "Rev's columns": 'Joy Hart:\t00:01\tI was not happy there. I left.\nSam Reed:\t00:05\tThat sounds hard.',
  Premiere:
    '00:00:01:12 - 00:00:05:03\nJoy Hart\nI was not happy there. I left.\n\n00:00:05:03 - 00:00:09:10\nSam Reed\nThat sounds hard.',
  "WhisperX's text":
    '[Joy Hart]: I was not\n[Joy Hart]: happy there.\n[Joy Hart]: I left.\n[Sam Reed]: That sounds hard.',
  "WhisperX's SRT": cues('[Joy Hart]: I was not', '[Joy Hart]: happy there. I left.', '[Sam Reed]: That sounds hard.'),
  Webex:
    'WEBVTT\n\n1 "Joy Hart" (123)\n00:01.000 --> 00:03.000\nI was not happy there. I left.\n\n2 "Sam Reed" (456)\n00:03.000 --> 00:05.000\nThat sounds hard.',
  'a typed cover sheet':
    'Date: 3 May\nInterviewer: Sam Reed\nParticipant: P07\nPlace: a small room in the library\n\nJoy Hart: I was not\nJoy Hart: happy there.\nJoy Hart: I left.\nSam Reed: That sounds hard.',
  "Discord's export":
    '[03/04/2024 10:02] Joy Hart\nI was not happy there. I left.\n\n{Attachments}\n\n[03/04/2024 10:03] Sam Reed\nThat sounds hard.\n\nExported 2 message(s)',
  'a live chat':
    '(10:02:03 AM) *** Joy Hart joined the chat ***\n(10:02:05 AM) Joy Hart: I was not happy there. I left.\n(10:02:30 AM) Sam Reed: That sounds hard.',
  LINE: '10:02\tJoy Hart\tI was not happy there.\n10:02\tJoy Hart\tI left.\n10:03\tSam Reed\tThat sounds hard.\n10:04\tSam Reed\tThis message was deleted',
  'Google Meet':
    '00:00:00\n\nJoy Hart: I was not\nJoy Hart: happy there.\n\n00:01:04\n\nJoy Hart: I left.\nSam Reed: That sounds hard.\n\nTranscription ended after 00:01:30\n\nThis editable transcript was computer generated and might contain errors.',
  'WhatsApp on Android': `3/4/24, 6:01\u202FPM - Messages and calls are end-to-end encrypted. Tap to learn more.\n3/4/24, 6:01\u202FPM - Sam Reed changed the subject to "Re: misery"\n3/4/24, 6:02\u202FPM - Joy Hart: I was *not* happy there.\n\nI left. <This message was edited>\n3/4/24, 6:03\u202FPM - Sam Reed: <Media omitted>\n3/4/24, 6:03\u202FPM - Sam Reed: This message was deleted\n3/4/24, 6:04\u202FPM - Sam Reed: IMG-20240304-WA0001.jpg (file attached)\nThat sounds hard.\n3/4/24, 6:05\u202FPM - Sam Reed left\n`,
  'WhatsApp on iOS': `[03.04.24, 18:01:00] Us: \u200EMessages and calls are end-to-end encrypted.\n[03.04.24, 18:02:11] ~\u202FJoy Hart: I was not happy there.\nI left. \u200Eimage omitted\n\u200E[03.04.24, 18:03:00] Sam Reed: \u200E<attached: 00000012-PHOTO.jpg>\n\u200E[03.04.24, 18:03:00] Sam Reed: grief.pdf • \u200E3 pages \u200Edocument omitted\n[03.04.24, 18:04:00] Sam Reed: That sounds hard.\n`,
  iMessage: `May 17, 2022  5:29:42 PM (Read by you after 1 day, 11 hours, 21 minutes, 49 seconds)\nJoy Hart\nI was not happy there.\nTapbacks:\nDisliked by Sam Reed\n\n    May 17, 2022  5:31:00 PM\n    Sam Reed\n    That sounds hard.\n\nMay 17, 2022  5:30:10 PM\nJoy Hart\n~/Library/Messages/Attachments/0a/grief.heic\nMay 17, 2022  5:30:10 PM I left.\nSent with Slam\n\nMay 17, 2022  5:30:30 PM Joy Hart unsent a message!\n\nMay 17, 2022  5:31:00 PM\nSam Reed\nThat sounds hard.\nThis message responded to an earlier message.\n`,
  "Zoom's chat": `15:01:39 From Joy Hart to Everyone:\n\tI was not happy there.\n15:01:45\t From  Joy Hart  To  Sam Reed(Direct Message) : I left.\n15:01:47 From Sam Reed to Everyone:\n\tReacted to "I left." with 😢\n15:01:53 From Sam Reed to Everyone:\n\tReplying to "I was not..."\n\t\n\tThat sounds hard.\n`,
  "Zoom's recorded chat":
    '00:03:12\tJoy Hart:\tI was not happy there. I left.\n00:03:40\tSam Reed:\tThat sounds hard.\n',
  Slack:
    'Joy Hart :palm_tree:  10:02 AM\nI was not happy there. :cry:\n10:03\nI left. (edited)\n:heart:\n2\n\n3 replies\nLast reply 2 days agoView thread\n\nSam Reed  10:05 AM\nThat sounds hard.\nimage.png\n',
  'Slack with the time below':
    'Joy Hart\n  10:02 AM\nI was not happy there.\nI left.\n\nSam Reed\n  Yesterday at 10:05 AM\nThat sounds hard.',
  Discord:
    'Joy Hart — Today at 10:02 AM\nI was not happy there.\nI left.\nSam Reed — 03/04/2024 10:05\nThat sounds hard.',
};

describe.each(['\n', '\r\n'])('with lines that end in %j', (ending) => {
  it.each(Object.entries(NAMED))('%s gives whole sentences with their speakers', (_, source) => {
    expect(said(source.replaceAll('\n', ending))).toEqual(TALK);
  });
});

it.each(
  Object.entries({
    subtitles: cues(
      '{\\an8}I was not',
      '<i>happy there.</i>\n[door slams]',
      '(SOBBING)',
      '- I left.\n- That sounds hard.',
    ),
    'subtitles without blank lines': cues('I was not', 'happy there. I left.', 'That sounds hard.').replaceAll(
      '\n\n',
      '\n',
    ),
    Whisper:
      '[00:00.000 --> 00:04.000]  I was not\n[00:04.000 --> 00:06.000]  happy there. I left.\n[00:06.000 --> 00:08.000]  That sounds hard.',
    "YouTube's transcript": '0:00\nI was not\n0:03\nhappy there. I left.\n0:07\nThat sounds hard.',
    "YouTube's spelled stamps":
      '0:000 secondsI was not\n0:033 secondshappy there. I left.\n1:001 minuteThat\n1:01:011 hour, 1 minute, 1 secondsounds hard.',
    "a part of YouTube's":
      '12:0312 minutes, 3 secondsI was not happy there. I left.\n12:1112 minutes, 11 secondsThat sounds hard.',
    "YouTube's captions": `WEBVTT\n\n${[' \nI<00:00:00.500><c> was not</c>', 'I was not\n ', 'I was not\nhappy<00:00:02.500><c> there. I left. That sounds hard.</c>'].map((text) => `00:00:00.000 --> 00:00:02.000 align:start position:0%\n${text}\n`).join('\n')}`,
  }),
)('reads %s, with no speakers', (_, source) => {
  expect(said(source)).toEqual(UNNAMED);
});

it("reads Teams' Word document", () => {
  const turn = (name, time, ...lines) =>
    paragraph(['', `${name}   ${time}`, ...lines].map((text) => run(text)).join('<w:r><w:br/></w:r>'));
  const bytes = docx(
    heading('Review'),
    prose('Sam Reed started transcription'),
    turn('Joy Hart', '0:04', 'I was not happy there.', 'I left.'),
    turn('Sam Reed', '0:12', 'That sounds hard.'),
  );
  expect(said(bytes, 'a.docx')).toEqual(TALK);
});

it("does not take a recording's later minutes for times of day", () => {
  const turns = ['0:03', '10:02', '11:30', '12:45'].map((time) => `Joy Hart  ${time}\nI left.\n`);
  expect(recognisedFormat('text', turns.join('\n'))).toBe('transcript');
});

it('reads a typed interview with its introduction and headings', () => {
  const bytes = docx(
    prose('We met twice.'),
    prose('Interviewer: Why?'),
    heading('Later'),
    prose('P3: It cost $x [my pay].'),
  );
  expect(said(bytes, 'a.docx')).toEqual(['We met twice.', 'Interviewer| Why?', 'Later', 'P3| It cost $x [my pay].']);
});

it.each([
  [cues('Listen: I hate it.', 'Here is the thing: so do I.'), ['Listen: I hate it.', 'Here is the thing: so do I.']],
  [cues('JOHN: Go.', 'Never.'), ['JOHN| Go.', 'Never.']],
  [cues("sam's iPad (he/him): I met Dr.", "sam's iPad (he/him): Lee."), ["sam's iPad (he/him)| I met Dr. Lee."]],
  [cues('I was born in', '1984', 'and never...', '...left.'), ['I was born in 1984 and never... ...left.']],
  ['1/2/24, 09:00 - Ana: When?\n1/2/24,\u00A009:01\u00A0-\u00A0Bo: Yesterday', ['Ana| When?', 'Bo| Yesterday']],
  [cues('JO (V.O.): I wrote to', 'The Times.'), ['JO| I wrote to The Times.']],
  ['Ana  12:03\nHow?\n\nBo  12:11\nSo.\n\nTranscribed by https://otter.ai', ['Ana| How?', 'Bo| So.']],
  [
    'She cried and then she said:\n\nSpeaker 1: Go.\nSpeaker 2: No.',
    ['She cried and then she said:', 'Speaker 1| Go.', 'Speaker 2| No.'],
  ],
  ['Speaker 1: Hello Joy\nSpeaker 2: Hi Sam', ['Speaker 1| Hello Joy', 'Speaker 2| Hi Sam']],
  ['Ana  0:03\nso he just left the meeting\n\nBo left the meeting', ['Ana| so he just left the meeting']],
  [cues('Ana [host]: Go.', 'Ana [host]: Now.'), ['Ana [host]| Go.', 'Ana [host]| Now.']],
  ...['(no music played)', '(the noise was awful)', '(lovely music)', '(I cried)', '[no music played]'].map((aside) => [
    `Speaker 1: We sat ${aside}.\nSpeaker 2: Oh (long pause) (Ana laughs) (sighs heavily) [dog coughs twice] no.`,
    [`Speaker 1| We sat ${aside}.`, 'Speaker 2| Oh no.'],
  ]),
  [
    'Jan 02, 2024 10:00:00 AM\nMe\nYesterday\n\nJan 02, 2024 10:01:00 AM\n+15550100\nLoved by all of us',
    ['Me| Yesterday', '+15550100| Loved by all of us'],
  ],
  [cues('Yeah', 'That was it.'), ['Yeah', 'That was it.']],
  [
    '1/2/24, 09:00 - Ana: no\n1/2/24, 09:01 - Ana: way\n1/2/24, 09:01 - Bo: I deleted it',
    ['Ana| no', 'Ana| way', 'Bo| I deleted it'],
  ],
])('keeps the words of %j', (source, expected) => {
  expect(said(source)).toEqual(expected);
});

it.each(
  Object.entries({
    'a mail': 'From: Ana\nTo: Bo\nSubject: Late\n\nSorry.\n\nFrom: Bo\nTo: Ana\nSubject: Late\n\nWhere are you?',
    verses:
      'John 3:16\nFor God so loved the world.\n\nMark 1:12\nHe went.\n\nJohn 11:35\nHe wept.\n\nMark 2:1\nHe came.',
    'a timetable': 'Breakfast   8:00\nLunch   12:30\nDinner   19:00\n',
    'a diary': '03/04/2024, 18:02 - Left early and felt awful.\n04/04/2024, 09:00 - Better.',
    'a diary with colons': '12/03/2024 08:15 - Woke up: felt dreadful.\n13/03/2024 09:10 - Good news: Mum is home.',
    'a diary with titles': 'Morning pages  7:15 AM\nAwful.\n\nLate and sleepless  11:40 PM\nWorse.',
    letters: 'Dear Anna:\n\nCome.\n\nDear Tom:\n\nNo.\n\nDear Anna:\n\nWhy?\n\nDear Tom:\n\nBecause.',
    minutes: 'Action: Ann to pay.\nDecision: We close.\nAction: Bo to pack.\nDecision: We sell.',
    'a diary to the second':
      'May 17, 2022  5:29:42 PM\nAwful day.\nI wept.\n\nMay 18, 2022  6:00:00 PM\nBetter today.\nI slept.',
    'a diary by days': 'Monday  9:00 AM\nAwful.\n\nTuesday  9:30 AM\nBetter.',
    'an agenda': '09:00 Welcome: coffee and cake\n10:30 Keynote: why we fail\n',
    reviews: 'Pros: cheap.\nCons: loud.\n\nPros: light.\nCons: ugly.',
    'a story with a chat': 'Her phone buzzed.\n\n[10:02] Ana: Where are you?\n[10:03] Bo: Late.\n\nShe wept.',
    'a story with colons': 'She said: go.\nHe said: no.\nShe said: now.\nHe said: never.',
    'a thriller': 'London, 3:15 PM\n\nIt rained.\n\nParis, 4:15 PM\n\nIt shone.',
  }),
)('does not take %s for a transcript', (_, source) => {
  expect(recognisedFormat('text', source)).toBe('text');
});

it('leaves Markdown with links to its own parser', () => {
  expect(recognisedFormat('markdown', 'Interviewer: Why?\n\nP3: See [this](hate.md).')).toBe('markdown');
});

it('places each word of a sentence that runs across cues, and rewrites it around them', () => {
  const source = cues('Joy: I was not', 'Joy: happy there.');
  const [sentence] = readProse(source, 'srt');
  expect(wordSpans(sentence).map(({ start, end }) => source.slice(start, end))).toEqual(
    'I was not happy there .'.split(' '),
  );
  const frame = { before: source.slice(0, sentence.start), after: '' };
  const rewritten = splice(
    excerptOf(source.slice(sentence.start, sentence.end), 'srt', frame),
    'I was not happy here.',
  );
  expect(`${frame.before}${rewritten}\n`).toBe(source.replace('there', 'here'));
});

it('scores no stamp among thousands of captions without a full stop', () => {
  const source = '00:01.000 --> 00:02.000\nand on\n\n'.repeat(3000);
  expect(said(source).join(' ')).toBe('and on '.repeat(3000).trim());
});

// prettier-ignore
const PLAIN_LINES = ['CONTENTS', 'Chapter 1', ' II  Home', 'hope-', 'less', '*** START OF THE PROJECT GUTENBERG X ***', '*** END OF THE PROJECT GUTENBERG X', 'Project Gutenberg', '[undertone: off]', '# Two', '* * *', '\uD83D'];
const LINES = [...PLAIN_LINES, ...Object.values(NAMED).flatMap((source) => source.split('\n'))];
const line = fc.oneof(fc.constantFrom(...LINES), fc.constantFrom(...PLAIN_LINES, ''));
const shuffled = (maxLength) =>
  fc
    .array(fc.tuple(line, fc.constantFrom('\n', '\n', '\r\n', '\r', ' ', '')), { maxLength, size: 'max' })
    .map((parts) => parts.flat().join(''));

it.each(['text', 'webvtt', 'chat', 'transcript'])(
  'reads shuffled lines as %s, in bounds and the same after an edit',
  (format) => {
    const property = fc.property(shuffled(30), shuffled(2), fc.nat(), fc.nat(20), (initial, text, at, removed) => {
      const document = new ProseDocument(initial, format);
      let reached = 0;
      for (const { start, end } of document.sentences()) {
        expect(start).toBeGreaterThanOrEqual(reached);
        expect(end).toBeGreaterThan(start);
        reached = end;
      }
      expect(reached).toBeLessThanOrEqual(initial.length);
      expect(() => recognisedFormat('text', initial)).not.toThrow();
      const start = at % (initial.length + 1);
      document.edit({ start, end: Math.min(initial.length, start + removed), text });
      expect([...document.sentences()]).toEqual(readProse(document.source, format));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  },
);
