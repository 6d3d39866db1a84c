import { highest } from '../../../base';
import { heightOf } from '../../../emotion';
import { bookChartHeight, bookChartOption } from '../../../features/book/charts/book-chart';
import { reachIn, type BookReport, type BookRow, type SentenceRun } from '../../../features/book/types';
import { sentenceAtX } from '../../../presentation/charts/arc-chart';
import { fitTo, panTo, showWhole, stretchOf, WHOLE, zoomBy, type Zoom } from '../../../presentation/charts/arc-zoom';
import { arcStepper } from '../arc-stepper';
import { button, element, setText } from '../dom';
import { LiveChart, type Spot } from '../live-chart';
import { rowReadout } from '../readouts';
import type { Stepper } from '../stepper';
import type { FromBookView } from './messages';

/** In pixels: a click this near a point means that point, and not the sentence straight below. */
const POINT_REACH = 5;
/** As a share of the sentences in view, it is more than that many pixels on any screen. */
const POINT_SEARCH = 0.02;

/** The book's chart, and the sentence and passage that are marked in it. */
export class BookArc {
  readonly root: HTMLElement;
  private readonly chart = new LiveChart(
    (palette, width) =>
      this.report &&
      bookChartOption(this.report, {
        palette,
        width,
        zoom: this.zoom,
        live: { marked: this.stepper.index, passage: this.passage },
      }),
    {
      onPick: (x, spot) => this.stepper.moveTo(this.sentenceNear(x, spot)),
      onZoom: (start, end) => this.setZoom({ start, end }),
    },
    ['series', 'grid', 'xAxis', 'yAxis'],
  );
  private readonly stepper: Stepper = arcStepper(
    'Sentence in the book',
    this.chart,
    (sentence, focus) => {
      this.setZoom(panTo(this.zoom, sentence, this.count));
      this.post({ kind: 'reveal', sentence, count: this.selecting, focus });
    },
    (factor) => this.zoomBy(factor),
  );
  private readonly readout = element('p', { class: 'readout' });
  private readonly quote = element('p', { class: 'excerpt' });
  private report?: BookReport;
  /** The last sentence that the extension has told of. The marker can be ahead of it. */
  private told?: { index: number; row: BookRow };
  /** It stays marked while the marked sentence is in it. */
  private passage?: SentenceRun;
  /** Set for the one move that selects the passage. */
  private selecting?: number;
  private zoom = WHOLE;

  constructor(
    controls: HTMLElement,
    private readonly post: (message: FromBookView) => void,
  ) {
    const zooming = element(
      'div',
      { class: 'actions' },
      button('+', () => this.zoomBy(2), { class: 'quiet', 'aria-label': 'Zoom in' }),
      button('−', () => this.zoomBy(0.5), { class: 'quiet', 'aria-label': 'Zoom out' }),
      button('Whole book', () => this.setZoom(WHOLE), { class: 'quiet' }),
    );
    this.root = element(
      'section',
      { 'aria-labelledby': 'arc-heading' },
      element('header', {}, element('h2', { id: 'arc-heading' }, 'Arc'), zooming),
      controls,
      this.stepper.root,
      this.readout,
      this.quote,
    );
  }

  showReport(report: BookReport): void {
    const recounted = report.count !== this.count;
    this.report = report;
    this.zoom = fitTo(this.zoom, report.count);
    if (recounted) {
      this.told = this.passage = undefined;
      this.stepper.follow(undefined, report.count);
    }
    this.chart.root.style.height = `${bookChartHeight(report, true)}px`;
    this.showPlace();
  }

  showSentence(index: number, row: BookRow): void {
    this.stepper.follow(index, this.count);
    if (this.stepper.index !== index) return;
    this.told = { index, row };
    this.setZoom(panTo(this.zoom, index, this.count));
  }

  /** Shows a sentence in the editor too, or a passage of `count`. The keyboard stays, so that a list can be gone through. */
  goTo(first: number, count?: number): void {
    this.selecting = count;
    this.stepper.moveTo(first);
    this.selecting = undefined;
    this.passage = count === undefined ? undefined : { first, count };
    this.setZoom(showWhole(this.zoom, { first, last: first + (count ?? 1) - 1 }, this.count));
  }

  private get count(): number {
    return this.report?.count ?? 0;
  }

  private sentenceNear(x: number, spot?: Spot): number {
    const below = sentenceAtX(x, this.count);
    const emotion = spot && this.report?.view.points && this.report.view.emotions[spot.lane];
    if (!emotion) return below;
    const { first, last } = stretchOf(this.zoom, this.count);
    const near = (this.report?.series ?? []).flatMap(({ places, scores, isEarlier }) =>
      places.flatMap((place, at) => {
        const score = scores[spot.lane]?.[at] ?? null;
        if (isEarlier || score === null || Math.abs(place - below) > POINT_SEARCH * (last - first)) return [];
        return [{ place, distance: spot.distanceTo(place + 1, heightOf(emotion, score)) }];
      }),
    );
    const [nearest] = highest(near, 1, ({ distance }) => -distance);
    return nearest && nearest.distance <= POINT_REACH ? nearest.place : below;
  }

  private zoomBy(factor: number): void {
    const { first, last } = stretchOf(this.zoom, this.count);
    if (this.count > 0) this.setZoom(zoomBy(this.zoom, factor, this.stepper.index ?? (first + last) / 2, this.count));
  }

  private setZoom(zoom: Zoom): void {
    if (zoom !== this.zoom) this.post({ kind: 'zoom', ...zoom });
    this.zoom = zoom;
    this.showPlace();
  }

  private showPlace(): void {
    const { report, passage } = this;
    const marked = this.stepper.index ?? -1;
    if (passage && (marked < passage.first || marked >= passage.first + passage.count)) this.passage = undefined;
    const { index, row } = this.told ?? {};
    const readout =
      report && row && index !== undefined
        ? rowReadout(report, reachIn(report, stretchOf(this.zoom, this.count)), index, row)
        : 'Click the chart, or use the arrow keys on it, to go to the text.';
    setText(this.readout, readout);
    setText(this.quote, row?.text ?? '');
    this.stepper.announce(`${readout} ${row?.text ?? ''}`.trim());
    this.chart.redraw();
  }
}
