import { Token, Tokenizer } from "parse5";

// What may follow an ordinary character with no meaning of its own, by the HTML standard's tokenizer states.
const TEXT = /[^<&\0]+/y;
const RAW_TEXT = /[^<\0]+/y;
const BLANKS = /[\t\n\f ]+/y;
const COMMENT = /[^<\0-]+/y;
const NAME = /[a-z\d-]+/y;
const DOUBLE_QUOTED = /[^"&\0]+/y;
const SINGLE_QUOTED = /[^'&\0]+/y;

/**
 * parse5 takes a step of its state machine for each character, and that is most of a parse. Here it takes the first
 * character of a run, and the rest is copied at once. It needs the whole page in one piece, and keeps no locations.
 */
export class RunTokenizer extends Tokenizer {
  override write(html: string): void {
    super.write(html.replace(/\r\n?/g, "\n"), true);
  }

  protected override _stateData(character: number): void {
    const { state } = this;
    super._stateData(character);
    this.#extendText(state, TEXT);
  }

  protected override _stateRawtext(character: number): void {
    const { state } = this;
    super._stateRawtext(character);
    this.#extendText(state, RAW_TEXT);
  }

  protected override _stateScriptData(character: number): void {
    const { state } = this;
    super._stateScriptData(character);
    this.#extendText(state, RAW_TEXT);
  }

  protected override _stateComment(character: number): void {
    const { state, currentToken } = this;
    super._stateComment(character);
    if (currentToken?.type === Token.TokenType.COMMENT) currentToken.data += this.#run(state, COMMENT);
  }

  protected override _stateAttributeName(character: number): void {
    const { state } = this;
    super._stateAttributeName(character);
    this.currentAttr.name += this.#run(state, NAME);
  }

  protected override _stateAttributeValueDoubleQuoted(character: number): void {
    const { state } = this;
    super._stateAttributeValueDoubleQuoted(character);
    this.currentAttr.value += this.#run(state, DOUBLE_QUOTED);
  }

  protected override _stateAttributeValueSingleQuoted(character: number): void {
    const { state } = this;
    super._stateAttributeValueSingleQuoted(character);
    this.currentAttr.value += this.#run(state, SINGLE_QUOTED);
  }

  /** Blanks before a word stay apart, since they may belong elsewhere in the tree. Those after it go where it goes. */
  #extendText(state: Tokenizer["state"], words: RegExp): void {
    const token = this.currentCharacterToken;
    if (token?.type === Token.TokenType.CHARACTER) token.chars += this.#run(state, words);
    else if (token?.type === Token.TokenType.WHITESPACE_CHARACTER) token.chars += this.#run(state, BLANKS);
  }

  /** Consumes what the pattern matches after the current character, unless that character ended the state. */
  #run(state: Tokenizer["state"], pattern: RegExp): string {
    if (this.state !== state) return "";
    const { html, pos } = this.preprocessor;
    pattern.lastIndex = pos + 1;
    if (!pattern.test(html)) return "";
    this.preprocessor.pos = pattern.lastIndex - 1;
    return html.slice(pos + 1, pattern.lastIndex);
  }
}
