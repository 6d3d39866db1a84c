import { main } from './steps/programs';
import { removePackagedScorer } from './steps/scorer';

main(removePackagedScorer);
