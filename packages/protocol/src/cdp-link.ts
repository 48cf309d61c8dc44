/** One end of a DevTools connection, which carries each message as JSON text. */
export interface CdpEnd {
  send(text: string): void;
  close(): void;
}
