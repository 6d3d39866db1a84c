import type { TextFormat } from '../core/sentence';
import type { Format } from './format';
import { maskMarkdown } from './markdown/mask';
import { scanMarkdown } from './markdown/scan';
import { maskPlainText } from './plain/mask';
import { scanPlainText } from './plain/scan';

export const FORMATS: Readonly<Record<TextFormat, Format>> = {
  text: { scan: scanPlainText, mask: maskPlainText },
  markdown: { scan: scanMarkdown, mask: maskMarkdown },
};
