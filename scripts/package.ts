// Usage: npm run package [-- PLATFORM-ARCH]
import { buildBundles } from './steps/bundles';
import { main } from './steps/programs';
import { packVsix } from './steps/vsix';

main(async () => {
  await buildBundles();
  await packVsix(process.argv[2]);
});
