import { html, type TemplateResult } from 'lit';
import { OWN_FILES } from '../catalogue.js';
import type { Blueprint } from '../blueprint.js';
import type { Expected } from '../checks/hosting.js';
import type { Files } from './download.js';
import { FOLDER_SCRIPT, folderOf } from './folder.js';
import { react, vue } from './frameworks.js';
import { embedAddress, iframeOf, lostInEmbed } from './iframe.js';
import { escaped, markupOf, tagsOf } from './markup.js';
import { mediaOf, shortcodesOf } from './shortcode.js';

/** A folder that the code needs on the web. */
export interface Hosting {
  /** Where a design has its address. */
  key: 'files' | 'folder';
  label: string;
  /** The address until one is typed. */
  usual: string;
  expected: Expected;
}

/** A zip to make in the browser, or a file of this site's. */
export type Download = { label: string } & ({ name: string; files(): Promise<Files> } | { href: string });

/** Something to do before the code is pasted. */
export interface Step {
  text: string | TemplateResult;
  download?: Download;
}

/** One way to put a game in a page. */
export interface Way {
  label: string;
  /** Whom it is for. */
  summary: string;
  steps(blueprint: Blueprint): Step[];
  hosting?(tag: string): Hosting;
  /** Where the code goes. */
  advice: string;
  /** `folder` is the address that `hosting` asks for. */
  code(blueprint: Blueprint, folder: string): string;
  /** What of this blueprint it can't carry, and which way can. */
  shortfall?(blueprint: Blueprint): { text: string; instead: Way } | undefined;
}

const ourFiles = (expected: Expected): Hosting => ({
  key: 'files',
  label: 'Where the files are',
  usual: OWN_FILES,
  expected: { ...expected, isOurs: true },
});

const hostOurFiles = (): Step[] => [
  {
    text: 'Unzip the files, and upload the arcade folder to your site. One folder serves all your games.',
    download: { label: 'Download the files', href: 'arcade.zip' },
  },
];

const script: Way = {
  label: 'Script',
  summary: 'For any site that lets you paste HTML.',
  steps: hostOurFiles,
  hosting: (tag) => ourFiles({ tag, script: 'arcade.min.js', needsCors: true }),
  advice: 'Paste it into an HTML card in Ghost, a Markdown post, or any page.',
  code: (blueprint, files) =>
    `<script src="${escaped(files)}arcade.min.js" crossorigin></script>\n${markupOf(blueprint)}`,
};

function wordPressSteps(blueprint: Blueprint): Step[] {
  const { game, pictures } = blueprint;
  const steps: Step[] = [
    {
      text: 'Install the plug-in at Plugins › Add New › Upload Plugin, and activate it.',
      download: { label: 'Download the plug-in', href: 'arcade-elements-wordpress.zip' },
    },
  ];
  if (pictures.some(([, picture]) => 'source' in picture))
    steps.push({
      text: 'Unzip your pictures, and add them to the Media Library. Keep their names, by which the shortcode finds them.',
      download: {
        label: 'Download the pictures',
        name: `${game.tag}-pictures`,
        files: () => mediaOf(blueprint),
      },
    });
  if (game.attributes.server)
    steps.push({
      text: html`Enter <code>${game.attributes.server}</code> at Settings › Arcade Elements. Until then, the
        game plays unranked.`,
    });
  return steps;
}

const wordPress: Way = {
  label: 'WordPress',
  summary: 'For a WordPress site that can install plug-ins. You host nothing else.',
  steps: wordPressSteps,
  advice: 'Paste it into a Shortcode block, or into the classic editor.',
  code: shortcodesOf,
};

const folder: Way = {
  label: 'Folder',
  summary: 'The whole game with your pictures, for a game portal, an iframe or your own computer.',
  steps: (blueprint) => [
    {
      text: 'Unzip it, and open index.html to play. To publish it, upload the folder to your site or to a game portal.',
      download: { label: 'Download the folder', name: blueprint.game.tag, files: () => folderOf(blueprint) },
    },
  ],
  hosting: (tag) => ({
    key: 'folder',
    label: 'Where the folder is',
    usual: `/${tag}/`,
    expected: { tag, script: FOLDER_SCRIPT },
  }),
  advice: 'To show the folder’s game in a page, paste this iframe.',
  code: ({ title }, address) => iframeOf(`${address}index.html`, title),
};

const iframe: Way = {
  label: 'Iframe',
  summary:
    'For a site that allows no script, such as Wix. A frame is in English unless you choose a language.',
  steps: hostOurFiles,
  hosting: (tag) => ourFiles({ tag, script: 'arcade.js' }),
  advice: 'Paste it into an embed block. Notion takes just the address inside src.',
  code: (blueprint, files) => iframeOf(embedAddress(blueprint, files), blueprint.title),
  shortfall(blueprint) {
    const lost = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(lostInEmbed(blueprint));
    return lost
      ? {
          text: `This iframe can’t carry ${lost}. Download the folder, whose iframe has everything.`,
          instead: folder,
        }
      : undefined;
  },
};

const singleFile: Way = {
  label: 'Single file',
  summary: 'For a site that merges or moves scripts. It speaks English only.',
  steps: hostOurFiles,
  hosting: (tag) => ourFiles({ tag, script: `standalone/${tag}.min.js` }),
  advice: 'Paste it into any page.',
  code: (blueprint, files) =>
    [
      ...tagsOf(blueprint).map((tag) => `<script src="${escaped(files)}standalone/${tag}.min.js"></script>`),
      markupOf(blueprint),
    ].join('\n'),
  shortfall: ({ game }) =>
    (game.attributes.lang ?? 'en') === 'en'
      ? undefined
      : { text: 'The single file can’t speak the language that you chose. The script can.', instead: script },
};

const installPackage: Step = { text: html`Add the <code>arcade-elements</code> package to your project.` };

export const WAYS: Way[] = [
  script,
  wordPress,
  folder,
  iframe,
  singleFile,
  {
    label: 'React',
    summary: 'For React and Next.js.',
    steps: () => [installPackage],
    advice: 'Save it as a component.',
    code: react,
  },
  {
    label: 'Vue',
    summary: 'For Vue 3.',
    steps: (blueprint) => [
      installPackage,
      {
        text: html`Have <code>compilerOptions.isCustomElement</code> accept
          ${tagsOf(blueprint).join(' and ')}.`,
      },
    ],
    advice: 'Save it as a component.',
    code: vue,
  },
];
