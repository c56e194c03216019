// Builds the environments of vite.config.ts that the arguments name, in the folder where it is run.
import { createBuilder } from 'vite';

const builder = await createBuilder();
for (const name of process.argv.slice(2)) await builder.build(builder.environments[name]);
