import { element, setText } from '../dom';
import { EmotionPicker } from '../emotion-picker';
import { connect } from '../host';
import { ArcSection } from './arc-section';
import type { FromChartView, ToChartView } from './messages';
import { SentenceSection } from './sentence-section';

const NOTE =
  'The band is the spread of scores with which sentences that start this way tend to end. In the arc, points are ' +
  'sentences and the line is their trend. Each sentence is read alone. Scores describe wording: they cannot diagnose ' +
  'or assess a person.';

/** The whole page. It keeps nothing that the extension's messages cannot rebuild, apart from the zoom. */
class ChartPage {
  private readonly title = element('h1');
  private readonly notice = element('p', { class: 'notice', role: 'status' });
  private readonly charts = element('div', { hidden: '' });
  private readonly picker: EmotionPicker;
  private readonly sentence: SentenceSection;
  private readonly arc: ArcSection;

  constructor(root: HTMLElement, post: (message: FromChartView) => void) {
    this.picker = new EmotionPicker((emotion) => post({ kind: 'chooseEmotion', emotion }));
    this.sentence = new SentenceSection(post);
    this.arc = new ArcSection(post);
    this.charts.append(this.sentence.root, this.arc.root, element('p', { class: 'note' }, NOTE));
    root.append(element('header', {}, this.title, this.picker.root), this.notice, this.charts);
  }

  receive(message: ToChartView): void {
    switch (message.kind) {
      case 'emotions':
        this.picker.show(message.choices, message.chosen);
        break;
      case 'document':
        this.showDocument(message.title, message.notice);
        break;
      case 'arc':
        this.arc.showArc(message.version, message.arc);
        break;
      case 'cursor':
        this.sentence.showCursor(message);
        this.arc.showCursor(message);
        break;
    }
  }

  private showDocument(title: string, notice: string | undefined): void {
    if (title !== this.title.textContent) {
      this.sentence.clear();
      this.arc.clear();
    }
    setText(this.title, title);
    this.title.title = title;
    setText(this.notice, notice ?? '');
    this.charts.hidden = notice !== undefined;
  }
}

connect(ChartPage);
