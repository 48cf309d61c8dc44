import { cp, writeFile } from "node:fs/promises";
import { userInfo } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { onPath } from "../../support/chromium.ts";
import { fromDebian } from "../install.ts";
import { jsonApi, Launch, USERNAME, type Api, type Server } from "../server.ts";

export type WordPress = Server & { api: Api };

export const CATEGORIES = ["Recipes", "Travel", "Garden", "Books", "Music"];

const PACKAGES = ["wordpress", "wordpress-theme-twentytwentythree", "libjs-cropper", "libjs-underscore", "php-getid3"];

/** A local environment allows application passwords without HTTPS. */
const CONFIG = `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:' . getenv('DATABASE_SOCKET'));
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', getenv('SITE_URL'));
define('WP_SITEURL', getenv('SITE_URL'));
define('WP_ENVIRONMENT_TYPE', 'local');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
`;

/**
 * Prints a password for the API. Avatars are off because they come from another host. The editor remembers its tour and
 * its open panels, so they start as an author would leave them, and a job finds the same editor every time.
 */
const INSTALL = `
define('WP_INSTALLING', true);
function wp_new_blog_notification() {}
require 'site/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
$user = wp_install('Field notes', $argv[1], 'operator@example.test', false, '', $argv[2])['user_id'];
update_option('show_avatars', 0);
$wp_rewrite->set_permalink_structure('/index.php/%postname%/');
$editor = ['welcomeGuide' => false, 'openPanels' => ['post-status', 'taxonomy-panel-category', 'taxonomy-panel-post_tag']];
update_user_meta($user, 'wp_persisted_preferences', ['core/edit-post' => $editor, '_modified' => gmdate('c')]);
echo WP_Application_Passwords::create_new_application_password($user, ['name' => 'judge'])[0];
`;

async function startDatabase(launch: Launch): Promise<void> {
  const socket = join(launch.folder, "database.sock");
  launch.env.DATABASE_SOCKET = socket;
  const options = ["--no-defaults", `--datadir=${join(launch.folder, "database")}`, `--user=${userInfo().username}`];
  await launch.run("mariadb-install-db", ...options, "--auth-root-authentication-method=normal", "--skip-test-db");
  const create = "(new mysqli('localhost', 'root', '', '', 0, $argv[1]))->query('CREATE DATABASE wordpress');";
  await launch.keepRunning(["mariadbd", ...options, `--socket=${socket}`, "--skip-networking"], () =>
    launch.run("php", "-r", create, socket),
  );
}

/** The release is the one that the system's apt offers. */
export async function startWordPress(): Promise<WordPress> {
  if (!onPath("php") || !onPath("mariadb-install-db")) {
    throw new Error("WordPress needs PHP and MariaDB. Run `scripts/test apps` once, which installs them.");
  }
  const root = await fromDebian("wordpress", PACKAGES);
  await using launch = await Launch.begin();
  const site = join(launch.folder, "site");
  // These two are links into /etc, which holds nothing of a package that was only unpacked.
  const filter = (path: string): boolean => !/\/(\.htaccess|ca-bundle\.crt)$/.test(path);
  await cp(join(root, "usr/share/wordpress"), site, { recursive: true, dereference: true, filter });
  await writeFile(join(site, "wp-config.php"), CONFIG);
  Object.assign(launch.env, { SITE_URL: launch.url, PHP_CLI_SERVER_WORKERS: "4" });
  await startDatabase(launch);
  const printed = await launch.run("php", "-r", INSTALL, USERNAME, launch.password);
  const key = z.string().length(24).parse(printed);
  const api = jsonApi(`${launch.url}/index.php/wp-json/wp/v2`, {
    authorization: `Basic ${btoa(`${USERNAME}:${key}`)}`,
  });
  await launch.keepRunning(["php", "-d", "opcache.enable_cli=1", "-S", `127.0.0.1:${launch.port}`, "-t", site], () =>
    api.send("GET", "/users/me"),
  );
  for (const name of CATEGORIES) await api.send("POST", "/categories", { name });
  for (const name of CATEGORIES.flatMap((category) => [`${category} in spring`, `${category} in autumn`])) {
    await api.send("POST", "/posts", { title: name, content: `Notes on ${name}.`, status: "publish" });
  }
  return launch.finish({ api });
}
