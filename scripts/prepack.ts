// npm runs this for `npm pack` and `npm publish`, and not for an install from a Git URL.
import { main } from './steps/programs';
import { addPackagedScorer } from './steps/scorer';

main(addPackagedScorer);
