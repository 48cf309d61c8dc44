export interface Account {
  uid: number;
  gid: number;
}

/**
 * Whom Chromium runs as when Windowseat is root: in a jail that root starts, every user is root to the host's files.
 * Neither distributions nor systemd hand out this id, and it fits in a container's 65,536.
 */
export const browserAccount: Account | undefined = process.getuid?.() === 0 ? { uid: 60_999, gid: 60_999 } : undefined;
