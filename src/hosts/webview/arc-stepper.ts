import { DataZoomSliderComponent } from 'echarts/components';
import { use } from 'echarts/core';
import { hasModifier } from './dom';
import type { LiveChart } from './live-chart';
import { Stepper } from './stepper';

use([DataZoomSliderComponent]);

/** How many times closer each key goes. */
const ZOOM_KEYS: Partial<Record<string, number>> = { '+': 2, '=': 2, '-': 0.5 };

/** An arc's chart, with keys that step through its sentences and zoom. */
export function arcStepper(
  label: string,
  chart: LiveChart,
  onMove: (index: number, focus: boolean) => void,
  onZoom: (factor: number) => void,
): Stepper {
  const stepper = new Stepper(label, '← → sentences · + − zoom · Enter to edit', onMove);
  stepper.root.prepend(chart.root);
  stepper.root.addEventListener('keydown', (event) => {
    const factor = ZOOM_KEYS[event.key];
    if (factor && !hasModifier(event)) onZoom(factor);
  });
  return stepper;
}
