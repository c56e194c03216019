export interface AppSettings {
  /** The folder of arcade.js. */
  dist: URL;
  /** The pages that may call the API. None means all. */
  origins: string[];
  rateLimit: number;
  /** How many proxies stand in front. */
  proxies: number;
  /** The address by which the public reaches this server, with a closing slash. */
  publicUrl?: string;
  /** What the host signs its players' tokens with. */
  playerSecret?: string;
}
