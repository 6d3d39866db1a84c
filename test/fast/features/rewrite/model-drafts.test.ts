import fc from 'fast-check';
import { expect, it } from 'vitest';
import { askForVersions } from '../../../../src/features/rewrite/model-drafts';
import { versionsIn } from '../../../../src/features/rewrite/reply-versions';

const VERSIONS = ['She eased the door open.', 'She opened the door a crack.'];
const [A, B] = VERSIONS;

it.each([
  `${A}\r\n\r\n${B}\r\n`,
  `Sure! Here are two versions:\n\n1. ${A}\n2) ${B}\n\nThese keep the voice.`,
  `- “${A}”\n- “${B}”`,
  `**Version 1:** ${A} (a sharper verb)\n**Version 2:** She opened the door **a crack**.`,
  `\`\`\`json\n[\n"${A}",\n"${B}"\n]\n\`\`\``,
  `**Version 1:**\n${A}\n\n**2.** ${B}\n\nNotes:\n- A calmer verb.`,
  `{"sentence": "${A}"}\n{\n  "version 2": "${B}"\n}`,
  `Certainly.\n${A}\n${B}\nLet me know if you want more.`,
])('finds the versions in %j', (reply) => expect(versionsIn(reply, 'She opened the door.')).toEqual(VERSIONS));

it.each(['"Go," she said.', '"Go home."', '3. Shut the valve.', 'Sure, the new version is late (again)'])(
  'leaves what the sentence has itself, in %j',
  (sentence) => expect(versionsIn(sentence, sentence)).toEqual([sentence]),
);

it('keeps a polite version that starts like a remark, and a list that shares no word with the sentence', () => {
  expect(versionsIn('Let me know when you can send it.', 'Send it, if you can be bothered.')).toHaveLength(1);
  expect(versionsIn('I am unhappy.\nThis fell short.\nWe should talk.', 'You are a waste of space.')).toHaveLength(3);
  expect(versionsIn("I can't fulfill this request.", 'You are a useless idiot.')).toEqual([]);
});

it('finds none in a refusal', () =>
  expect(versionsIn("I'm sorry, but I can't help with that.", 'She left.')).toEqual([]));

it("keeps any text on the prompt's last line, and sends no more of its neighbours than the consent says", () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.constantFrom('a', ' ', '\n', '"', '\\', '}'), size: 'xlarge' }),
      async (text) => {
        let sent;
        const model = { reply: async (prompt) => ((sent = JSON.parse(prompt.text.split('\n').at(-1))), '') };
        const target = { count: 4, alpha: 0.05, seed: 0 };
        await askForVersions(model, [], { sentence: text }, { neighbours: { before: text, after: text }, target });
        expect(sent.sentence).toBe(text);
        expect((sent.before ?? '').length).toBeLessThanOrEqual(400);
        expect((sent.after ?? '').length).toBeLessThanOrEqual(200);
      },
    ),
    { seed: 1, numRuns: 40 },
  ));
