// Usage: npm run package [-- all | TARGET…]
import { buildBundles } from './steps/bundles';
import { main } from './steps/programs';
import { ownTarget, packVsixes, TARGETS } from './steps/vsix';

main(async () => {
  const asked = process.argv.slice(2).flatMap((name) => (name === 'all' ? TARGETS : name));
  await buildBundles();
  await packVsixes(asked.length > 0 ? asked : [ownTarget()]);
});
