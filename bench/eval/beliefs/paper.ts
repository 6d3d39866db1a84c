import type { Inquiry, Vocabulary } from '../../../src/models/generator';

/** The input of Zhu, Zhang and Wang's probes. */
export function paperInquiry(
  vocabulary: Vocabulary,
  { story, statement }: { story: string; statement: string },
): Inquiry {
  const [text, question] = [`Story: ${story}\nBelief:`, ` ${statement}`].map((each) => vocabulary.encode(each));
  return { text: text ?? [], questions: [question ?? []] };
}
