import { parseSync, type Plugin, Visitor } from 'vite';

const squeezeCss = (text: string): string =>
  text
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,<>/]) ?/g, '$1')
    .replace(/: /g, ':')
    .replace(/;}/g, '}')
    .replace(/='([a-z]+)']/g, '=$1]')
    .replace(/\b0\./g, '.');

// A line break beside a tag is layout of the source. A space that matters must stay within a line.
const squeezeMarkup = (text: string): string =>
  text
    .replace(/\s*\n\s*(?=<|\/?>)/g, '')
    .replace(/>\s*\n\s*/g, '>')
    .replace(/\s*\n\s*/g, ' ')
    .replace(/="([\w#.%-]+)"(?=[ >])/g, '=$1')
    .replaceAll('" />', '"/>');

const SQUEEZE: Record<string, ((text: string) => string) | undefined> = {
  css: squeezeCss,
  html: squeezeMarkup,
  svg: squeezeMarkup,
};

/** Takes the indentation and comments out of Lit templates, which minifiers see as text to keep. */
export function minifyTemplates(): Plugin {
  return {
    name: 'minify-templates',
    transform(code, id) {
      if (id.includes('node_modules') || !/\b(css|html|svg)`/.test(code)) return null;
      const edits: [start: number, end: number, text: string][] = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          const squeeze = tag.type === 'Identifier' ? SQUEEZE[tag.name] : undefined;
          if (!squeeze) return;
          for (const { start, value } of quasi.quasis) {
            edits.push([start, start + value.raw.length, squeeze(value.raw)]);
          }
        },
      }).visit(parseSync('module.js', code).program);
      return edits
        .sort((a, b) => b[0] - a[0])
        .reduce((result, [start, end, text]) => result.slice(0, start) + text + result.slice(end), code);
    },
  };
}
