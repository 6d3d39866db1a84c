import { mountChart, type Chart, type ChartOption } from '../../presentation/charts/echarts';
import type { Palette } from '../../presentation/charts/palette';
import { element } from './dom';
import { onThemeChange, themePalette } from './theme';

/** Undefined when there is nothing to draw. */
export type OptionSource = (palette: Palette, width: number) => ChartOption | undefined;

/** A click in a chart of several lanes. */
export interface Spot {
  readonly lane: number;
  /** How far a point of that lane is from it, in pixels. */
  readonly distanceTo: (x: number, y: number) => number;
}

export interface ChartListeners {
  /** A click in the plot or on a label of its x axis, with the place on that axis. */
  readonly onPick: (x: number, spot?: Spot) => void;
  /** The slider moved. The ends are in per cent. */
  readonly onZoom?: (start: number, end: number) => void;
}

/** A chart that follows its size and the theme, and redraws at most once a frame. */
export class LiveChart {
  /** Hidden from screen readers, which get the same values as text. */
  readonly root = element('div', { class: 'plot', 'aria-hidden': 'true' });
  private chart: Chart | undefined;
  private requested = false;
  private lanes = 0;
  private drawnSize = '';

  constructor(
    private readonly source: OptionSource,
    private readonly listeners: ChartListeners,
    /** The parts that an option may have fewer of than the one before. */
    private readonly replaced: readonly string[] = [],
  ) {
    // A chart that was drawn in this frame already has its new size.
    new ResizeObserver(() => {
      if (this.drawnSize !== `${this.root.clientWidth} ${this.root.clientHeight}`) this.redraw();
    }).observe(this.root);
    onThemeChange(() => this.redraw());
  }

  redraw(): void {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(() => {
      this.requested = false;
      this.draw();
    });
  }

  private draw(): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    this.drawnSize = `${width} ${height}`;
    if (width === 0 || height === 0) return;
    const option = this.source(themePalette(), width);
    if (!option) {
      this.chart?.clear();
      return;
    }
    const chart = (this.chart ??= this.mount());
    if (chart.getWidth() !== width || chart.getHeight() !== height) chart.resize({ width, height });
    // Merging keeps the slider alive in the middle of a drag.
    chart.setOption(option, { replaceMerge: [...this.replaced] });
    this.lanes = [option.grid].flat().length;
  }

  private mount(): Chart {
    const { onPick, onZoom } = this.listeners;
    const chart = mountChart(this.root);
    const laneAt = (x: number, y: number) =>
      Array.from({ length: this.lanes }).findIndex((_, gridIndex) => chart.containPixel({ gridIndex }, [x, y]));
    chart.getZr().on('click', ({ offsetX, offsetY }) => {
      const lane = laneAt(offsetX, offsetY);
      const distanceTo = (x: number, y: number) => {
        const [left = NaN, top = NaN] = chart.convertToPixel({ gridIndex: lane }, [x, y]);
        return Math.hypot(left - offsetX, top - offsetY);
      };
      if (lane >= 0) onPick(chart.convertFromPixel({ xAxisIndex: 0 }, offsetX), { lane, distanceTo });
    });
    chart.getZr().on('mousemove', ({ offsetX, offsetY }) => {
      if (laneAt(offsetX, offsetY) >= 0) chart.getZr().setCursorStyle('pointer');
    });
    chart.on('click', 'xAxis', ({ event }) => {
      // A slanted label lies to the left of its tick, but is anchored on it.
      const anchor = event?.target.transformCoordToGlobal(0, 0)[0];
      if (anchor !== undefined) onPick(chart.convertFromPixel({ xAxisIndex: 0 }, anchor));
    });
    chart.on('datazoom', (event) => {
      const { start, end } = event as { start: number; end: number };
      onZoom?.(start, end);
    });
    return chart;
  }
}
