<?php
/**
 * Writes HTML. Whatever an author typed passes through `escaped` here, and nowhere else reaches a page.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/**
 * Escapes text for an attribute or between tags.
 *
 * WordPress's own functions let entities through, and brackets too, which would be run as shortcodes after a block.
 *
 * @param string $text Plain text.
 */
function escaped( string $text ): string {
	return strtr(
		htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ),
		array(
			'['  => '&#x5B;',
			']'  => '&#x5D;',
			"\n" => '&#x0A;',
		)
	);
}

/**
 * Cuts a value down to what a note can quote.
 *
 * @param string $text Plain text.
 */
function shortened( string $text ): string {
	return mb_strlen( $text ) > 60 ? mb_substr( $text, 0, 60 ) . '…' : $text;
}

/**
 * Writes one element.
 *
 * @param string      $name       Its tag name.
 * @param string[]    $attributes Plain texts, by name.
 * @param string|null $children   HTML, or null for an element with no closing tag.
 */
function tag( string $name, array $attributes, ?string $children = '' ): string {
	$html = "<$name";
	foreach ( $attributes as $attribute => $text ) {
		$html .= " $attribute=\"" . escaped( $text ) . '"';
	}
	return null === $children ? "$html>" : "$html>$children</$name>";
}

/**
 * Writes a game or a table of scores. It is all on one line, and may stand in a paragraph, so `wpautop` leaves it alone.
 *
 * @param Element $element What to write.
 */
function element_html( Element $element ): string {
	$attributes = array( 'class' => 'arcade-elements' ) + $element->attributes;
	foreach ( $element->theme as $name => $value ) {
		$attributes['style'] = ltrim( ( $attributes['style'] ?? '' ) . " --arcade-$name: $value;" );
	}
	$children = '';
	foreach ( $element->pictures as $slot => $picture ) {
		$children .= picture_html( $slot, $picture );
	}
	// Themes and other plug-ins make summaries by stripping tags, which would lay bare a template's text. So the text
	// travels in an attribute, and the script `page.js` moves it.
	foreach ( $element->rewards as $slot => $text ) {
		$children .= tag(
			'template',
			array(
				'slot'      => $slot,
				'data-text' => $text,
			)
		);
	}
	$children .= tag( 'noscript', array(), escaped( __( 'This needs JavaScript.', 'arcade-elements' ) ) );
	return tag( $element->spec['tag'], $attributes, $children );
}

/**
 * Writes a picture for a slot.
 *
 * @param string $slot    The slot's name.
 * @param array  $picture Its `alt`, and its `src` or `emoji`.
 */
function picture_html( string $slot, array $picture ): string {
	if ( isset( $picture['emoji'] ) ) {
		$attributes = array(
			'slot'       => $slot,
			'class'      => 'wp-exclude-emoji',
			'aria-label' => $picture['alt'],
		);
		return tag( 'span', array_filter( $attributes, 'strlen' ), escaped( $picture['emoji'] ) );
	}
	$attributes = array(
		'slot'    => $slot,
		'src'     => $picture['src'],
		'alt'     => $picture['alt'],
		'loading' => 'lazy',
	);
	return tag( 'img', $attributes + NO_LAZY_LOADERS, null );
}

/**
 * Writes notes for someone who may edit what is on show, and nothing for anyone else.
 *
 * @param string[] $notes Plain texts.
 */
function notes_html( array $notes ): string {
	if ( ! $notes || ! may_see_notes() ) {
		return '';
	}
	$html = tag( 'strong', array(), escaped( __( 'A note for editors, which readers don’t see', 'arcade-elements' ) ) );
	foreach ( $notes as $note ) {
		// WordPress curls no quotes and draws no smilies inside `code`.
		$html .= tag( 'code', array(), escaped( $note ) );
	}
	$attributes = array(
		'class' => 'arcade-elements-notes',
		'role'  => 'note',
	);
	return tag( 'span', $attributes, $html );
}

/** Whether the person looking can mend a mistake. */
function may_see_notes(): bool {
	return get_post() ? current_user_can( 'edit_post', get_the_ID() ) : current_user_can( 'edit_posts' );
}
