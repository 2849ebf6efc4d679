//! The kinds that a real cluster serves and that are not modelled, which tells them from a slip in typing.

/// Each by its singular, then its short names.
const UNMODELLED: &str = "configmap cm secret serviceaccount sa event ev persistentvolume pv persistentvolumeclaim pvc \
    storageclass sc cronjob cj horizontalpodautoscaler hpa poddisruptionbudget pdb role rolebinding clusterrole \
    clusterrolebinding customresourcedefinition crd crds resourcequota quota \
    limitrange limits controllerrevision lease priorityclass pc componentstatus cs servicecidr ipaddress ip \
    apiservice certificatesigningrequest csr podtemplate runtimeclass";

pub fn is_served(word: &str) -> bool {
    let word = word.split('.').next().unwrap_or(word).to_ascii_lowercase();
    UNMODELLED.split(' ').any(|name| word.strip_prefix(name).is_some_and(|ending| matches!(ending, "" | "s" | "es")))
}
