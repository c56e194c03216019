// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const tableWords = {
  title: 'Sweetly',
  'sweet-tooth': 'Naschkatze',
  credits: 'Nach Sweetly von Siya Ng.',
  won: 'Sweetly strahlt!',
  touchHelp: 'Wische eine Süßigkeit zu ihrer Nachbarin oder tippe erst die eine, dann die andere an.',
  gamepadHelp:
    'Bewege dich mit Steuerkreuz oder Stick. Wähle eine Süßigkeit mit A und schiebe sie zu ihrer Nachbarin. B lässt los.',
  moveCursor: 'Cursor bewegen',
  board: 'Spielfeld',
  emptyCell: 'Leer',
  rainbowCake: 'Regenbogentorte',
  vanillaCupcake: 'Vanille-Cupcake',
  iceCream: 'Eis',
  chocolateCake: 'Schokotorte',
  strawberryParfait: 'Erdbeerbecher',
  sugarStar: 'Zuckerstern',
  stripedRow: '{sweet}, quer gestreift',
  stripedColumn: '{sweet}, längs gestreift',
  wrapped: '{sweet}, verpackt',
  secondsLeft: 'Sekunden übrig: {count}',
  movesLeft: 'Züge übrig: {count}',
  matched: 'Abgeräumt: {count}. Punkte dafür: {points}.',
  refused: 'Keine Reihe. Der Tausch geht zurück.',
  hintRight: 'Tipp: Tausche Zeile {row}, Spalte {col} mit der Süßigkeit rechts daneben.',
  hintDown: 'Tipp: Tausche Zeile {row}, Spalte {col} mit der Süßigkeit darunter.',
};

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'Drei in einer Reihe. Füttere einen müden Zahn.',
  story:
    'Sweetly hat so lange ohne Süßes geschuftet, dass sie ganz gelb ist. Füttere sie in ihrer einzigen kurzen Pause: Tausche Nachbarn zu Dreierreihen. Vier ergeben Streifen, ein L oder T eine Verpackung und fünf einen Zuckerstern.',
  over: '{count} unter dem Ziel',
  keyboardHint: 'Tausche Nachbarn zu Dreierreihen. Klicke, ziehe oder nimm Pfeile und Leertaste.',
  touchHint: 'Wische Süßes zu Dreierreihen',
  gamepadHint: 'Wähle Süßes mit A und schiebe es.',
  pickSweet: 'Süßigkeit wählen',
  shuffled: 'Kein Zug war mehr möglich, darum wird neu gemischt.',
  mood0: 'Sweetly ist noch gelb und schlapp.',
  mood1: 'Sweetly ist etwas weniger müde.',
  mood2: 'Sweetly lächelt wieder.',
  mood3: 'Sweetly ist fast weiß.',
  mood4: 'Sweetly strahlt und ist stark.',
};
