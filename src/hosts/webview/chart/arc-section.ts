import { DataZoomSliderComponent } from 'echarts/components';
import { use } from 'echarts/core';
import { firstIndexWhere } from '../../../base/span';
import type { Arc } from '../../../features/hints/types';
import { arcChartOption, sentenceAtX } from '../../../presentation/charts/arc-chart';
import { fitTo, panTo, WHOLE, zoomBy, type Zoom } from '../../../presentation/charts/arc-zoom';
import { element, setText } from '../dom';
import { LiveChart } from '../live-chart';
import { progressReadout, sentenceReadout } from '../readouts';
import { Stepper } from '../stepper';
import type { FromChartView } from './messages';
import type { Cursor } from './sentence-section';

use([DataZoomSliderComponent]);

export const KEYS = '← → sentences · + − zoom · Enter to edit';
/** How many times closer each key goes. */
export const ZOOM_KEYS = new Map([
  ['+', 2],
  ['=', 2],
  ['-', 0.5],
]);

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
  private readonly stepper = new Stepper('Sentence in the document', KEYS, (index, focus) => {
    const [start, end] = [this.arc?.starts[index], this.arc?.ends[index]];
    if (start === undefined || end === undefined) return;
    this.post({ kind: 'reveal', version: this.version, span: { start, end }, focus });
    this.zoom = panTo(this.zoom, index, this.count);
    this.showPlace();
  });
  private readonly readout = element('p', { class: 'readout' });
  private readonly progressText = element('span');
  private readonly progressBar = element('progress', { 'aria-label': 'Sentences read' });
  private readonly progress = element('div', { class: 'progress' }, this.progressText, this.progressBar);
  private arc: Arc | undefined;
  private version = 0;
  /** Where in the document the marker belongs. */
  private offset: number | undefined;
  private zoom = WHOLE;

  constructor(private readonly post: (message: FromChartView) => void) {
    this.stepper.root.prepend(this.chart.root);
    this.stepper.root.addEventListener('keydown', (event) => {
      const factor = ZOOM_KEYS.get(event.key);
      if (factor === undefined || event.altKey || event.ctrlKey || event.metaKey || this.count === 0) return;
      this.setZoom(zoomBy(this.zoom, factor, this.stepper.index ?? 0, this.count));
    });
    this.root = element(
      'section',
      { class: 'arc', 'aria-labelledby': 'arc-heading' },
      element('header', {}, element('h2', { id: 'arc-heading' }, 'Document arc'), this.progress),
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
    this.progress.classList.toggle('busy', arc.waiting > 0);
    setText(this.progressText, progressReadout(arc));
    this.progressBar.value = 1 - arc.waiting / Math.max(1, this.count);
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
    this.progress.classList.remove('busy');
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
