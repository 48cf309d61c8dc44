import { expect, test } from "vitest";
import { secretsOf } from "./log.ts";

test("every store's password is kept from the log, as it is written and as it is meant", () => {
  const settings = {
    redisUrl: "redis+sentinel://:first%21@a:1,b:2/main?sentinelPassword=second",
    postgresUrl: "postgres://app:third@db/chats?sslmode=require&sslpassword=fourth",
  };
  expect(new Set(secretsOf(settings))).toEqual(new Set(["first%21", "first!", "second", "third", "fourth"]));
});
