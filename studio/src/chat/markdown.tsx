import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChild, VNode } from "preact";
import { useMemo } from "preact/hooks";

function renderAll(tokens: Token[]): ComponentChild[] {
  // Only an extension makes any other kind of token, and none is installed.
  return (tokens as MarkedToken[]).map(renderToken);
}

function renderTable({ header, rows }: Tokens.Table): VNode {
  return (
    <table>
      <thead>
        <tr>
          {header.map((cell) => (
            <th>{renderAll(cell.tokens)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{renderAll(cell.tokens)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function renderToken(token: MarkedToken): ComponentChild {
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "paragraph":
      return <p>{renderAll(token.tokens)}</p>;
    case "heading":
      return <h2>{renderAll(token.tokens)}</h2>;
    case "blockquote":
      return <blockquote>{renderAll(token.tokens)}</blockquote>;
    case "list": {
      const items = token.items.map((item) => <li>{renderAll(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return renderTable(token);
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "strong":
      return <strong>{renderAll(token.tokens)}</strong>;
    case "em":
      return <em>{renderAll(token.tokens)}</em>;
    case "del":
      return <del>{renderAll(token.tokens)}</del>;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "link":
      if (!/^https?:\/\//i.test(token.href)) return token.raw;
      return (
        <a href={token.href} title={token.href} target="_blank" rel="noreferrer">
          {renderAll(token.tokens)}
        </a>
      );
    case "text":
      return token.tokens ? renderAll(token.tokens) : token.text;
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}

/** A page can steer the model's words, so they become elements of our own: HTML and images stay as text. */
export function Markdown({ text }: { text: string }): VNode {
  const content = useMemo(() => renderAll(Lexer.lex(text, { gfm: true, breaks: true })), [text]);
  return <div class="from-agent">{content}</div>;
}
