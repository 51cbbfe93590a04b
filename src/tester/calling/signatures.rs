//! Which of a file's functions could solve a problem, and with which arguments.

use super::roles::Role::{self, Column, FirstLocker, K, List, Row, SecondLocker, Size};
use super::roles::folded;
use crate::reading::fields::Kind;
use crate::tester::source::{Function, Outline};
use crate::words::figures::joined;

/// What the judges call the function, the commonest first.
fn usual_names(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Knight => &["knightProbability", "findProb"],
        Kind::Lockers => &["maxProfit", "maxMoney"],
        Kind::Gap => &["maxDifference"],
        Kind::Partition => &[],
    }
}

/// The orders of the arguments, the likeliest first.
fn usual_orders(kind: Kind) -> Vec<&'static [Role]> {
    let with_list: [&[Role]; 6] = [
        &[List, K],
        &[List, Size, K],
        &[Size, K, List],
        &[K, List],
        &[Size, List, K],
        &[List, K, Size],
    ];
    match kind {
        Kind::Knight => vec![&[Size, K, Row, Column], &[Size, Row, Column, K]],
        Kind::Lockers => [&with_list[..], &[&[FirstLocker, SecondLocker]]].concat(),
        Kind::Gap => with_list.into(),
        Kind::Partition => vec![&[List], &[Size, List], &[List, Size]],
    }
}

/// Such as `coins, k`.
pub fn usual_parameters(kind: Kind) -> String {
    joined(usual_orders(kind)[0].iter().map(|role| role.name(kind)), ", ")
}

pub fn has_usual_name(kind: Kind, function: &Function) -> bool {
    usual_names(kind).iter().any(|name| is_called(function, name))
}

pub fn is_called(function: &Function, name: &str) -> bool {
    folded(&function.name) == folded(name)
}

/// The functions whose parameters fit the problem, the likeliest first.
pub fn fitting_functions(kind: Kind, outline: &Outline) -> Vec<Function> {
    let has_fitting_parameters = |function: &&Function| !orders(kind, function).is_empty();
    // Of several versions in one file, the later is usually the better.
    let fitting = outline.functions.iter().rev().filter(has_fitting_parameters);
    let mut fitting: Vec<Function> = fitting.cloned().collect();
    fitting.sort_by_key(|function| {
        let usual_place = usual_names(kind).iter().position(|name| is_called(function, name));
        (usual_place, function.owners != ["Solution"])
    });
    fitting
}

/// Those that could be the solution. A `chosen` name, or else a judge's, excludes the rest.
pub fn callable_functions(kind: Kind, outline: &Outline, chosen: Option<&str>) -> Vec<Function> {
    let fitting = fitting_functions(kind, outline);
    let keep = |is_kept: &dyn Fn(&Function) -> bool| {
        let kept = fitting.iter().filter(|function| is_kept(function));
        Vec::from_iter(kept.cloned())
    };
    if let Some(name) = chosen {
        return keep(&|function| function.name == name || function.full_name() == name);
    }
    let usual = keep(&|function| has_usual_name(kind, function));
    if !usual.is_empty() {
        return usual;
    }
    let is_helper = |function: &Function| {
        let calls_it = |other: &Function| other.name != function.name && other.calls.contains(&function.name);
        fitting.iter().any(calls_it)
    };
    keep(&|function| !is_helper(function))
}

/// The orders of the arguments that the function's types and names allow.
pub fn orders(kind: Kind, function: &Function) -> Vec<Vec<Role>> {
    let is_test = ["bool", "boolean"].iter().any(|word| function.is_declared(word));
    let is_constructor = function.owners.last() == Some(&function.name);
    if is_test || is_constructor || ["main", "constructor", "__init__"].contains(&function.name.as_str()) {
        return Vec::new();
    }

    let named = named_roles(kind, function);
    let mut orders: Vec<Vec<Role>> = usual_orders(kind).into_iter().map(Vec::from).collect();
    if let Some(own) = own_order(&named) {
        orders = vec![own];
    }
    orders.retain(|roles| has_shapes(function, roles));
    if is_for_two_lockers(function) {
        orders.sort_by_key(|roles| !roles.contains(&FirstLocker));
    }

    // A name can mislead, so it only narrows the choice.
    let agrees = |roles: &Vec<Role>| {
        named
            .iter()
            .zip(roles)
            .all(|(named, role)| *named != Some(K) || *role == K)
    };
    if orders.iter().any(agrees) {
        orders.retain(agrees);
    }
    orders
}

/// Without types, only the names tell two lockers from a list and k.
fn is_for_two_lockers(function: &Function) -> bool {
    let names = function.parameters.iter().map(|parameter| folded(&parameter.name));
    is_called(function, "maxMoney") || names.eq(["a", "b"])
}

/// Whether the parameters' names alone show that these are its arguments.
pub fn is_shown_by_names(kind: Kind, function: &Function, roles: &[Role]) -> bool {
    let mut named = named_roles(kind, function).into_iter().zip(roles);
    named.all(|(named, &role)| role == List || named == Some(role))
}

fn named_roles(kind: Kind, function: &Function) -> Vec<Option<Role>> {
    let names = function.parameters.iter().map(|parameter| &parameter.name);
    names.map(|name| Role::named(kind, name)).collect()
}

/// A knight's four arguments in any order, where each is named.
fn own_order(named: &[Option<Role>]) -> Option<Vec<Role>> {
    let roles: Vec<Role> = named.iter().copied().collect::<Option<_>>()?;
    let has_each = [Size, K, Row, Column].iter().all(|role| roles.contains(role));
    (roles.len() == 4 && has_each).then_some(roles)
}

fn has_shapes(function: &Function, roles: &[Role]) -> bool {
    let mut pairs = function.parameters.iter().zip(roles);
    roles.len() == function.parameters.len()
        && pairs.all(|(parameter, role)| parameter.shape.is_none_or(|shape| shape == role.shape()))
}
