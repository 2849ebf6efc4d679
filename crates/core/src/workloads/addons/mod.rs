//! What a bare cluster lacks and a course installs: a load balancer, an Ingress controller and a Gateway controller.

mod balancer;
mod gateway;
mod ingress;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cluster, Happening};
use crate::api::{Container, Kind, Object, OwnImage, event_tree, image};
use crate::source::Text;
use crate::store::{Key, PodKey};
use crate::words::{list, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Addon {
    LoadBalancer,
    Ingress,
    Gateway,
}

impl Addon {
    pub const ALL: [Self; 3] = [Self::LoadBalancer, Self::Ingress, Self::Gateway];

    /// As lessons, embeds and flags write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::LoadBalancer => "load-balancer",
            Self::Ingress => "ingress",
            Self::Gateway => "gateway",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::LoadBalancer => "a load balancer",
            Self::Ingress => "an Ingress controller",
            Self::Gateway => "a Gateway controller",
        }
    }

    /// The kind of object to which it gives addresses.
    pub fn kind(self) -> Kind {
        match self {
            Self::LoadBalancer => Kind::Service,
            Self::Ingress => Kind::Ingress,
            Self::Gateway => Kind::Gateway,
        }
    }
}

impl FromStr for Addon {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|addon| addon.name() == name);
        known
            .ok_or_else(|| format!("there is no add-on {}; there are {}", quote(name), list(Self::ALL.map(Self::name))))
    }
}

#[derive(Clone, Default)]
pub struct Addons {
    running: BTreeSet<Addon>,
    leases: balancer::Leases,
    /// What the add-ons have made, each with the object that it was made for.
    installed: BTreeSet<(Key, Key)>,
    /// The images that a lesson describes, by name.
    images: Vec<(Text, Rc<OwnImage>)>,
}

impl Cluster {
    pub fn runs(&self, addon: Addon) -> bool {
        self.addons.running.contains(&addon)
    }

    /// What a lesson says of this container's image. A name without a tag stands for every tag.
    pub fn own_image(&self, container: &Container) -> Option<&OwnImage> {
        let named = |wanted: &str| self.addons.images.iter().rfind(|(name, _)| name == wanted);
        let untagged = || named(&image::name_and_tag(&container.image)?.0);
        named(&container.image).or_else(untagged).map(|(_, image)| &**image)
    }

    pub(super) fn describe_image(&mut self, name: &str, image: &OwnImage) {
        self.addons.images.push((name.into(), image.clone().into()));
    }

    pub(super) fn switch_addon(&mut self, addon: Addon, is_on: bool) {
        let running = &mut self.addons.running;
        if !(if is_on { running.insert(addon) } else { running.remove(&addon) }) {
            return;
        }
        self.record(Happening::Addon { addon, is_on }, None);
        if addon == Addon::Ingress {
            self.install_ingress_controller();
        }
        self.serve_all(addon.kind());
    }

    /// Lets the add-ons react to an object that was written or deleted.
    pub(super) fn tell_addons(&mut self, key: &Key) {
        if !self.addons.running.is_empty() {
            self.serve(key);
        }
    }

    fn serve(&mut self, key: &Key) {
        match key.kind {
            Kind::Service => self.balance(key),
            Kind::Ingress => self.address_ingress(key),
            Kind::IngressClass => self.serve_all(Kind::Ingress),
            Kind::Gateway => self.program_gateway(key),
            _ => {}
        }
    }

    fn serve_all(&mut self, kind: Kind) {
        for key in self.store.keys().filter(|key| key.kind == kind).cloned().collect::<Vec<_>>() {
            self.serve(&key);
        }
    }

    /// Makes the objects of a YAML list, whose pods are ready at once. A name that is taken is left alone.
    fn install(&mut self, purpose: &Key, manifests: &str) {
        for root in event_tree(manifests).unwrap_or_default().items() {
            let Ok(object) = self.decode(root.clone()) else { continue };
            let object = Rc::new(Object { is_system: true, ..Rc::unwrap_or_clone(object) });
            let Ok(key) = self.store.create(&object, self.now) else { continue };
            if self.store.workload(&key).is_some() {
                self.start_at_once(&key);
            }
            self.addons.installed.insert((purpose.clone(), key));
        }
    }

    fn uninstall(&mut self, purpose: &Key) {
        let from = (purpose.clone(), Key::new(Kind::ALL[0], "", ""));
        let made = self.addons.installed.range(from..).take_while(|(own, _)| own == purpose);
        for (purpose, key) in made.cloned().collect::<Vec<_>>() {
            for owner in self.sets_of(&key).iter().chain([&key]) {
                for pod in self.store.pods.owned_by(owner).map(|pod| pod.key).collect::<Vec<PodKey>>() {
                    self.agenda.set_tick(pod, None);
                    self.store.pods.delete(pod);
                }
                // The reader may have deleted it first.
                self.store.delete(owner).unwrap_or_default();
            }
            self.addons.installed.remove(&(purpose, key));
        }
    }
}
