import type { PictureSpec } from '../catalogue.js';
import { __, sprintf } from '../i18n.js';
import { el, FULL_SIZE, helpText, textField } from './fields.js';
import type { Settings } from './settings.js';

const { MediaUpload, MediaUploadCheck } = wp.blockEditor;
const { Button, TextControl } = wp.components;

interface Props {
  settings: Settings;
  slot: string;
  spec: PictureSpec;
}

function useAttachment(id?: number): wp.Attachment | undefined {
  return wp.data.useSelect(
    (select) =>
      id ? select('core').getEntityRecord('postType', 'attachment', id, { context: 'view' }) : undefined,
    [id],
  );
}

function thumbnail(value: string, attachment?: wp.Attachment): wp.Child {
  const src = attachment?.media_details?.sizes?.medium?.source_url ?? attachment?.source_url;
  if (src) return el('img', { src, alt: '' });
  return /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(value) && [...value].length < 12 && value;
}

/** One slot: a picture from the Media Library or an emoji, and its name. */
export function PictureField({ settings, slot, spec: { label, help, takesEmoji } }: Props): wp.View {
  const value = settings.get(slot);
  const [isTyping, setTyping] = wp.element.useState(false);
  const id = /^\d+$/.test(value) ? Number(value) : undefined;
  const attachment = useAttachment(id);
  const replaceWith = (text: string): void => {
    setTyping(false);
    settings.set({ [slot]: text, [`${slot}-alt`]: '' });
  };
  const shown = thumbnail(value, attachment);
  /* translators: %s: what the picture replaces, such as "Hero". */
  const choose = sprintf(__('Choose a picture: %s', 'arcade-elements'), label);
  const button = (onClick: () => void): wp.View =>
    el(
      Button,
      {
        className: 'arcade-elements-thumbnail',
        label: choose,
        icon: shown ? undefined : 'format-image',
        onClick,
      },
      shown,
    );
  const link = (words: string, onClick: () => void, isDestructive = false): wp.View =>
    el(Button, { variant: 'link', isDestructive, onClick }, words);
  const showsText = isTyping || (!!value && !id);

  return el(
    'div',
    { className: 'arcade-elements-picture', role: 'group', 'aria-label': label },
    el(
      MediaUploadCheck,
      { fallback: button(() => setTyping(true)) },
      el(MediaUpload, {
        title: choose,
        allowedTypes: ['image'],
        value: id,
        onSelect: (media) => replaceWith(String(media.id)),
        render: ({ open }) => button(open),
      }),
    ),
    el(
      'div',
      null,
      el('strong', null, label),
      helpText(help),
      el(
        'div',
        { className: 'arcade-elements-actions' },
        takesEmoji &&
          !value &&
          !isTyping &&
          link(__('Use an emoji', 'arcade-elements'), () => setTyping(true)),
        !!value && link(__('Remove', 'arcade-elements'), () => replaceWith(''), true),
      ),
    ),
    showsText &&
      el(TextControl, {
        ...FULL_SIZE,
        label: takesEmoji ? __('Emoji', 'arcade-elements') : __('Address', 'arcade-elements'),
        value,
        autoFocus: isTyping,
        onChange(text) {
          setTyping(true);
          settings.set({ [slot]: text });
        },
      }),
    !!value &&
      textField(settings, `${slot}-alt`, {
        label: __('Name', 'arcade-elements'),
        placeholder: attachment?.alt_text,
      }),
  );
}
