import { apiRoutes } from '../src/server/http/api.ts';
import type { Services } from '../src/server/services.ts';

/** What the server gives at /openapi.json, which takes no database. */
export async function openApiText(): Promise<string> {
  const response = await apiRoutes({} as Services).request('/openapi.json');
  return `${JSON.stringify(await response.json(), null, 2)}\n`;
}
