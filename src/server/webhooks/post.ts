// One attempt, signed as the Standard Webhooks specification says.
import { createHmac, randomBytes } from 'node:crypto';
import http from 'node:http';
import https from 'node:https';
import type { Delivery, Webhook } from '../database/tables.js';

const SECRET_PREFIX = 'whsec_';
const TIMEOUT_SECONDS = 15;

export const newWebhookSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

function headersFor({ secret }: Webhook, { id, body }: Delivery): http.OutgoingHttpHeaders {
  const [messageId, timestamp] = [`msg_${id}`, Math.floor(Date.now() / 1000)];
  const signature = createHmac('sha256', Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64'))
    .update(`${messageId}.${timestamp}.${body}`)
    .digest('base64');
  return {
    'content-type': 'application/json',
    'user-agent': 'arcade-elements',
    'webhook-id': messageId,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
}

export interface Answer {
  isDelivered: boolean;
  /** For the owner to read. */
  outcome: string;
}

function answerTo(status = 0): Answer {
  const remark = status >= 300 && status < 400 ? ', a redirect, which is not followed' : '';
  return { isDelivered: status >= 200 && status < 300, outcome: `HTTP ${status}${remark}` };
}

/** Never rejects. It uses Node's own client, which follows no redirect and costs a fraction of `fetch`. */
export function post(webhook: Webhook, delivery: Delivery, signal: AbortSignal): Promise<Answer> {
  return new Promise((resolve) => {
    const { request } = webhook.url.startsWith('https:') ? https : http;
    const sending = request(webhook.url, { method: 'POST', headers: headersFor(webhook, delivery), signal });
    const timer = setTimeout(
      () => sending.destroy(new Error(`No answer in ${TIMEOUT_SECONDS} s`)),
      TIMEOUT_SECONDS * 1000,
    );
    let answer: Answer | undefined;
    sending
      .on('response', (response) => {
        answer = answerTo(response.statusCode);
        response.resume();
      })
      .on('error', ({ code, message }: NodeJS.ErrnoException) => {
        answer ??= { isDelivered: false, outcome: code ?? message };
      })
      .on('close', () => {
        clearTimeout(timer);
        resolve(answer ?? { isDelivered: false, outcome: 'No answer' });
      })
      .end(delivery.body);
  });
}
