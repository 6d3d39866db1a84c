import { firstIndexWhere } from '../../../base';
import type { Arc } from '../../../features/hints/types';
import { arcChartOption, sentenceAtX } from '../../../presentation/charts/arc-chart';
import { fitTo, panTo, WHOLE, zoomBy, type Zoom } from '../../../presentation/charts/arc-zoom';
import { arcStepper } from '../arc-stepper';
import { element, setText } from '../dom';
import { LiveChart } from '../live-chart';
import { ReadingProgress, sentenceReadout } from '../readouts';
import type { Stepper } from '../stepper';
import type { FromChartView } from './messages';
import type { Cursor } from './sentence-section';

/** The whole document's arc. */
export class ArcSection {
  readonly root: HTMLElement;
  private readonly chart = new LiveChart(
    (palette) => this.arc && arcChartOption(this.arc, { palette, zoom: this.zoom, marked: this.stepper.index }),
    {
      onPick: (x) => this.stepper.moveTo(sentenceAtX(x, this.count)),
      onZoom: (start, end) => this.setZoom({ start, end }),
    },
  );
  private readonly stepper: Stepper = arcStepper(
    'Sentence in the document',
    this.chart,
    (index, focus) => {
      const [start, end] = [this.arc?.starts[index], this.arc?.ends[index]];
      if (start === undefined || end === undefined) return;
      this.post({ kind: 'reveal', version: this.version, span: { start, end }, focus });
      this.zoom = panTo(this.zoom, index, this.count);
      this.showPlace();
    },
    (factor) => this.count > 0 && this.setZoom(zoomBy(this.zoom, factor, this.stepper.index ?? 0, this.count)),
  );
  private readonly readout = element('p', { class: 'readout' });
  private readonly progress = new ReadingProgress();
  private arc: Arc | undefined;
  private version = 0;
  /** Where in the document the marker belongs. */
  private offset: number | undefined;
  private zoom = WHOLE;

  constructor(private readonly post: (message: FromChartView) => void) {
    this.root = element(
      'section',
      { class: 'arc', 'aria-labelledby': 'arc-heading' },
      element('header', {}, element('h2', { id: 'arc-heading' }, 'Document arc'), this.progress.root),
      this.stepper.root,
      this.readout,
    );
    this.clear();
  }

  showArc(version: number, arc: Arc): void {
    const recounted = arc.scores.length !== this.count;
    this.version = version;
    this.arc = arc;
    this.zoom = fitTo(this.zoom, this.count);
    if (recounted || !this.stepper.isAhead) this.followOffset();
    this.progress.show(arc.waiting, this.count);
    this.showPlace();
  }

  showCursor({ offset, sentence }: Cursor): void {
    const before = this.stepper.index;
    // While someone types, the cursor runs ahead of the arc's offsets; its sentence's start does not.
    this.offset = sentence?.start ?? offset;
    this.followOffset();
    const index = this.stepper.index;
    if (index === before) return;
    if (index !== undefined) this.zoom = panTo(this.zoom, index, this.count);
    this.showPlace();
  }

  clear(): void {
    this.arc = undefined;
    this.offset = undefined;
    this.zoom = WHOLE;
    this.progress.show(0, 0);
    this.followOffset();
    this.showPlace();
  }

  private get count(): number {
    return this.arc?.scores.length ?? 0;
  }

  private followOffset(): void {
    const { arc, offset, count } = this;
    const known = arc && offset !== undefined && count > 0;
    this.stepper.follow(
      known ? Math.max(0, firstIndexWhere(arc.starts, (start) => start > offset) - 1) : undefined,
      count,
    );
  }

  private setZoom(zoom: Zoom): void {
    this.zoom = zoom;
    this.chart.redraw();
  }

  private showPlace(): void {
    const readout = this.arc ? sentenceReadout(this.arc, this.stepper.index) : 'Reading the document…';
    setText(this.readout, readout);
    this.stepper.announce(readout);
    this.chart.redraw();
  }
}
