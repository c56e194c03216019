import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readFolder, readServer } from '../../demo/builder/addresses.js';

const NO_ADDRESSES = [
  'nonsense here',
  'nonsense',
  'example .com',
  'https://',
  'https://two words.com/',
  'ftp://example.com/',
  'javascript:alert(1)',
  'file:///home/ada/arcade/',
  'C:\\Users\\Ada\\arcade',
  'ada@example.com',
  'https://ada:secret@example.com/',
  'example.com:99999',
  `example.com/${'a'.repeat(3000)}`,
];

describe('an address typed into the builder', () => {
  it('names the same folder however it is written', () => {
    const FOLDERS = {
      'https://example.com/arcade/': [
        'example.com/arcade',
        ' “https://EXAMPLE.com/arcade/” ',
        '<https://example.com/arcade>',
        '//example.com/arcade//',
        'https//example.com/arcade',
        'HTTPS:/example.com/arcade',
        'http://https://example.com/arcade',
        'ｅｘａｍｐｌｅ．ｃｏｍ／ａｒｃａｄｅ',
        'example.com/arcade/arcade.min.js?v=2#top',
        'example.com/arcade/embed.html?game=space-probe',
        'example.com/arcade/standalone/space-probe.js',
      ],
      'https://example.com:8080/arcade/': ['example.com:8080/arcade'],
      'http://example.com/': ['http://example.com'],
      'https://xn--bckerei-5wa.example/my%20games/': ['bäckerei.example/my games'],
      'http://localhost:8000/arcade/': ['localhost:8000/arcade'],
      'http://localhost/': ['localhost/'],
      'http://192.168.1.20/': ['192.168.1.20'],
      '/my%20games/': ['/my games', '/my games/arcade.js'],
      '../arcade/': ['../arcade'],
      'arcade/': ['arcade/'],
    };
    for (const [folder, spellings] of Object.entries(FOLDERS))
      for (const typed of spellings) assert.equal(readFolder(typed), folder, typed);
  });

  it('names the same score server from any of its pages, and the board if the page has one', () => {
    for (const [rest, board] of [
      ['/'],
      ['/v1/'],
      ['/healthz'],
      ['/arcade.min.js'],
      ['/boards/spring?period=week', 'spring'],
      ['/v1/boards/spring/scores', 'spring'],
      ['/play/vector-rocks?board=spring', 'spring'],
    ])
      assert.deepEqual(readServer(`example.com/scores${rest}`), {
        server: 'https://example.com/scores',
        board,
      });
  });

  it('is refused if it is none', () => {
    for (const typed of NO_ADDRESSES)
      assert.deepEqual([readFolder(typed), readServer(typed)], [undefined, undefined], typed);
  });
});
