// The parts of WordPress's globals that the plug-in uses. All are in WordPress 6.1 and later.

declare namespace wp {
  interface View {
    readonly $$typeof: symbol;
  }
  type Child = View | string | false | null | undefined | Child[];
  type Component<Props = object> = (props: Props) => Child;

  const i18n: {
    __(text: string, domain: 'arcade-elements'): string;
    sprintf(format: string, ...values: (string | number)[]): string;
  };

  const htmlEntities: { decodeEntities(html: string): string };

  const element: {
    Fragment: Component;
    createElement(tag: string, props: Record<string, unknown> | null, ...children: Child[]): View;
    createElement<Props>(
      type: Component<Props>,
      props: (NoInfer<Props> & { key?: string }) | null,
      ...children: Child[]
    ): View;
    useEffect(effect: () => void, dependencies: unknown[]): void;
    useState<State>(initial: State): [State, (state: State) => void];
  };

  interface EditProps<Attributes> {
    attributes: Attributes;
    setAttributes(attributes: Partial<Attributes>): void;
  }

  const blocks: {
    registerBlockType<Attributes>(
      name: string,
      settings: {
        edit: Component<EditProps<Attributes>>;
        save(): null;
        variations?: {
          name: string;
          title: string;
          description?: string;
          keywords?: string[];
          isDefault?: boolean;
          attributes: Attributes;
        }[];
      },
    ): void;
  };

  const serverSideRender: Component<{
    block: string;
    attributes: object;
    httpMethod: 'POST';
    EmptyResponsePlaceholder?: Component;
  }>;

  interface Attachment {
    source_url: string;
    alt_text: string;
    media_details?: { sizes?: { medium?: { source_url: string } } };
  }

  const data: {
    select(store: 'core/block-editor'): {
      getClientIdsWithDescendants(): string[];
      getBlockName(clientId: string): string;
      getBlockAttributes(clientId: string): { settings?: Record<string, string> };
    };
    useSelect<Result>(
      read: (
        select: (store: 'core') => {
          getEntityRecord(
            kind: 'postType',
            name: 'attachment',
            id: number,
            query: object,
          ): Attachment | undefined;
        },
      ) => Result,
      dependencies: unknown[],
    ): Result;
  };

  const blockEditor: {
    useBlockProps(): Record<string, unknown>;
    BlockControls: Component<{ group: 'other' }>;
    InspectorControls: Component;
    MediaUploadCheck: Component<{ fallback?: Child }>;
    MediaUpload: Component<{
      title: string;
      allowedTypes: string[];
      value?: number;
      onSelect(media: { id: number }): void;
      render(modal: { open(): void }): Child;
    }>;
    PanelColorSettings: Component<{
      title: string;
      colorSettings: { label: string; value?: string; clearable: boolean; onChange(value?: string): void }[];
    }>;
  };

  interface FieldProps<Value> {
    label: string;
    help?: string;
    onChange(value: Value): void;
    __nextHasNoMarginBottom?: boolean;
    __next40pxDefaultSize?: boolean;
  }

  const components: {
    Button: Component<{
      variant?: 'link';
      className?: string;
      icon?: string;
      label?: string;
      isDestructive?: boolean;
      onClick(): void;
    }>;
    Modal: Component<{ title: string; onRequestClose(): void; shouldCloseOnClickOutside: boolean }>;
    PanelBody: Component<{ title: string; initialOpen: boolean }>;
    SelectControl: Component<
      FieldProps<string> & { value: string; options: { value: string; label: string }[] }
    >;
    TextControl: Component<
      FieldProps<string> & { value: string; placeholder?: string; inputMode?: 'numeric'; autoFocus?: boolean }
    >;
    TextareaControl: Component<FieldProps<string> & { value: string; rows: number }>;
    ToggleControl: Component<FieldProps<boolean> & { checked: boolean }>;
    ToolbarButton: Component<{ onClick(): void }>;
    ToolbarDropdownMenu: Component<{
      icon: null;
      label: string;
      text: string;
      controls: { title: string; role: 'menuitemradio'; isActive: boolean; onClick(): void }[];
    }>;
  };
}

/** From `inform_editor` in blocks.php. */
declare const arcadeElementsEditor: {
  games: import('./catalogue.js').TagSpec[];
  scores: import('./catalogue.js').TagSpec;
  blockVersion: number;
  script: string;
  pageScript: string;
  hasServer: boolean;
};
