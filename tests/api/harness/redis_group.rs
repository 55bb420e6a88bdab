//! Real Redis servers that work together: behind sentinels, or as a Cluster. The game reaches them
//! with a password and the manual's ACL. The tests and the nodes themselves use the default user.

use super::manual::code_blocks;
use super::{Redis, at_once, eventually, free_port};

const NAME: &str = "games";
const LOGIN: &str = "user:password";
const SLOTS: usize = 16_384;

pub struct Sentinels {
    /// The first is the primary at the start.
    pub nodes: Vec<Redis>,
    pub sentinels: Vec<Redis>,
}

pub struct Cluster {
    /// The three primaries come first, and their replicas follow in the same order.
    pub nodes: Vec<Redis>,
}

fn node_with_acl(settings: &[&str]) -> Redis {
    let node = Redis::start(&[settings, &["--repl-diskless-sync-delay", "0"]].concat());
    set_acl(&node);
    node
}

fn set_acl(node: &Redis) {
    for line in code_blocks(include_str!("../../../docs/redis.md"), "redis").concat().lines() {
        node.run::<()>(&line.split_whitespace().collect::<Vec<_>>());
    }
}

fn addresses(servers: &[Redis]) -> String {
    Vec::from_iter(servers.iter().map(|server| format!("127.0.0.1:{}", server.port))).join(",")
}

/// A new replica can take a second to start receiving writes, yet it at once confirms one that was
/// made before it joined. So only a second write shows that it is in step.
fn wait_for_replicas(primary: &Redis, count: usize) {
    let all_confirm = || primary.replicas_with_a_new_write() == count;
    eventually("the replicas had joined", all_confirm);
    eventually("the replicas were in step", all_confirm);
}

impl Sentinels {
    pub fn start(replicas: usize, sentinels: usize, sentinel_settings: &str) -> Self {
        let primary = node_with_acl(&[]);
        let port = primary.port.to_string();
        let mut nodes = vec![primary];
        nodes.extend((0..replicas).map(|_| node_with_acl(&["--replicaof", "127.0.0.1", &port])));
        wait_for_replicas(&nodes[0], replicas);
        let settings = format!(
            "sentinel monitor {NAME} 127.0.0.1 {port} {}\n\
             sentinel down-after-milliseconds {NAME} 2000\n\
             sentinel failover-timeout {NAME} 5000\n{sentinel_settings}",
            sentinels / 2 + 1
        );
        let group =
            Self { nodes, sentinels: (0..sentinels).map(|_| Redis::sentinel(&settings)).collect() };
        for sentinel in group.sentinels.iter().filter(|_| replicas > 0) {
            let known = format!("slaves={replicas},sentinels={sentinels}");
            eventually("the sentinels knew everyone", || {
                sentinel.run::<String>(&["INFO"]).contains(&known)
            });
        }
        group
    }

    pub fn url(&self) -> String {
        format!("redis+sentinel://{LOGIN}@{}/{NAME}/2", addresses(&self.sentinels))
    }

    /// The sentinel refuses until it has heard from a replica that is fit to be promoted.
    pub fn fail_over(&self) {
        let ask = || self.sentinels[0].try_run::<()>(&["SENTINEL", "FAILOVER", NAME]).is_ok();
        eventually("the failover began", ask);
    }
}

impl Cluster {
    pub fn start(with_replicas: bool) -> Self {
        let buses: Vec<_> =
            (0..if with_replicas { 6 } else { 3 }).map(|_| free_port().to_string()).collect();
        let nodes = at_once(buses.len(), |index| {
            let timeout = if with_replicas { "2000" } else { "15000" };
            node_with_acl(&[
                "--cluster-enabled",
                "yes",
                "--cluster-port",
                &buses[index],
                "--cluster-node-timeout",
                timeout,
            ])
        });
        for (index, node) in nodes.iter().enumerate() {
            node.run::<()>(&["CLUSTER", "SET-CONFIG-EPOCH", &(index + 1).to_string()]);
        }
        for (index, primary) in nodes[..3].iter().enumerate() {
            let [first, last] =
                [index * SLOTS / 3, (index + 1) * SLOTS / 3 - 1].map(|slot| slot.to_string());
            primary.run::<()>(&["CLUSTER", "ADDSLOTSRANGE", &first, &last]);
        }
        for (index, node) in nodes.iter().enumerate() {
            for (other, bus) in nodes.iter().zip(&buses).take(index) {
                node.run::<()>(&["CLUSTER", "MEET", "127.0.0.1", &other.port.to_string(), bus]);
            }
        }
        for node in &nodes {
            eventually("the Cluster was up", || {
                node.run::<String>(&["CLUSTER", "INFO"]).contains("cluster_state:ok")
            });
        }
        for (primary, replica) in nodes.iter().zip(&nodes[3..]) {
            replica.run::<()>(&["CLUSTER", "REPLICATE", &id_of(primary)]);
            wait_for_replicas(primary, 1);
        }
        for node in &nodes {
            let knows_replicas = || {
                node.run::<String>(&["CLUSTER", "NODES"]).matches("slave").count()
                    == nodes.len() - 3
            };
            eventually("every node knew the replicas", knows_replicas);
        }
        Self { nodes }
    }

    pub fn restart(&mut self, node: usize) {
        self.nodes[node].restart();
        set_acl(&self.nodes[node]);
    }

    /// It names one node, from which the others have to be learnt.
    pub fn url(&self) -> String {
        format!("redis+cluster://{LOGIN}@{}", addresses(&self.nodes[..1]))
    }

    /// Moves a slot from the first primary to the second, as `redis-cli --cluster reshard` does.
    /// `midway` runs when its keys have moved and the slot has not.
    pub fn move_slots(&self, slots: impl Iterator<Item = usize>, midway: impl Fn()) {
        let (source_id, target_id) = (id_of(&self.nodes[0]), id_of(&self.nodes[1]));
        let target_port = self.nodes[1].port;
        let [mut source, mut target] = [0, 1].map(|index| self.nodes[index].connection());
        let set = |node: &mut redis::Connection, slot: usize, state: &str, id: &str| {
            redis::cmd("CLUSTER").arg(("SETSLOT", slot, state, id)).exec(node).unwrap();
        };
        for slot in slots {
            set(&mut target, slot, "IMPORTING", &source_id);
            set(&mut source, slot, "MIGRATING", &target_id);
            let list = redis::cmd("CLUSTER").arg(("GETKEYSINSLOT", slot, 1_000)).query(&mut source);
            let keys: Vec<String> = list.unwrap();
            if !keys.is_empty() {
                let migration = ("127.0.0.1", target_port, "", 0, 10_000, "KEYS");
                redis::cmd("MIGRATE").arg(migration).arg(keys).exec(&mut source).unwrap();
            }
            midway();
            set(&mut target, slot, "NODE", &target_id);
            set(&mut source, slot, "NODE", &target_id);
        }
    }
}

fn id_of(node: &Redis) -> String {
    node.run(&["CLUSTER", "MYID"])
}
