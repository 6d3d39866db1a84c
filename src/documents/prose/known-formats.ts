import type { TextFormat } from '../kinds';
import type { Format } from './format';
import { maskFountain } from './fountain/mask';
import { scanFountain } from './fountain/scan';
import { maskLatex } from './latex/mask';
import { scanLatex } from './latex/scan';
import { maskMarkdown } from './markdown/mask';
import { scanMarkdown } from './markdown/scan';
import { maskPlainText } from './plain/mask';
import { scanPlainText } from './plain/scan';

export const FORMATS: Readonly<Record<TextFormat, Format>> = {
  text: { scan: scanPlainText, mask: maskPlainText },
  markdown: { scan: scanMarkdown, mask: maskMarkdown },
  latex: { scan: scanLatex, mask: maskLatex },
  fountain: { scan: scanFountain, mask: maskFountain },
};
