import { buildBundles } from './steps/bundles';
import { main } from './steps/programs';

main(buildBundles);
