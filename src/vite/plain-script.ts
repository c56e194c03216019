// What a plain script needs, to survive any page's encoding and any site's optimiser.
import { parseSync, Visitor } from 'vite';

interface Span {
  start: number;
  end: number;
}

interface Template extends Span {
  /** The code in each `${…}`. */
  holes: Span[];
}

/** Each with its tag, if it has one. */
function templatesIn(code: string): Template[] {
  const byEnd = new Map<number, Template>();
  new Visitor({
    TemplateLiteral: ({ start, end, expressions }) => void byEnd.set(end, { start, end, holes: expressions }),
    'TaggedTemplateExpression:exit': ({ start, end }) => void Object.assign(byEnd.get(end) ?? {}, { start }),
  }).visit(parseSync('script.js', code).program);
  return [...byEnd.values()];
}

const holdsBacktick = (code: string, { start, end }: Span): boolean => code.slice(start, end).includes('`');

/** ``tag`a${inner}` `` becomes ``(f=>tag`a${f()}`)(()=>inner)``, which runs in the same order, from one call site. */
function moveOutInner(code: string, template: Template): string {
  const holes = template.holes.filter((hole) => holdsBacktick(code, hole));
  const names = holes.map((_, at) => `inner$${template.start}$${at}`);
  const starts = [template.start, ...holes.map(({ end }) => end)];
  const outer = holes.map(({ start }, at) => `${code.slice(starts[at], start)}${names[at]}()`).join('');
  const inner = holes.map(({ start, end }) => `()=>(${code.slice(start, end)})`);
  const call = `((${names.join()})=>${outer}${code.slice(starts.at(-1), template.end)})(${inner.join()})`;
  return code.slice(0, template.start) + call + code.slice(template.end);
}

/**
 * Leaves no backtick inside a template's `${…}`. The minifiers of WordPress's optimisers take one for the end of the
 * outer template, and strip the spaces from the inner one's text.
 */
export function unnestTemplates(script: string): string {
  const nested = templatesIn(script).filter(({ holes }) => holes.some((hole) => holdsBacktick(script, hole)));
  let code = script;
  // From the back, and of any that overlap only one, so that the places of the rest still hold.
  let untouchedUpTo = code.length;
  let hasLeftSome = false;
  for (const template of nested.sort((a, b) => b.start - a.start)) {
    if (template.end > untouchedUpTo) {
      hasLeftSome = true;
    } else {
      code = moveOutInner(code, template);
      untouchedUpTo = template.start;
    }
  }
  return hasLeftSome ? unnestTemplates(code) : code;
}

/**
 * A plain script is read in its page's encoding, and Autoptimize turns a raw tab into a space. SWC's own `asciiOnly`
 * passes over tagged templates.
 */
export const inAscii = (script: string): string =>
  script.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Loaded twice it does nothing, not even start a second Lit, which Trusted Types can forbid. */
export const bannerFor = (tags: readonly string[], notice: string): string =>
  `${notice}\nif(${JSON.stringify(tags)}.some(t=>!customElements.get(t)))`;

/** For a script that may travel without LICENSES.txt. */
export const FULL_NOTICE =
  '/*! arcade-elements, MIT. With Lit (BSD-3-Clause), Kaboom and pure-rand (MIT): see LICENSES.txt */';
